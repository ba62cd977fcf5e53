"""People entering, finding partners and leaving."""

from collections.abc import Collection, Sequence
from itertools import islice

from msgspec.structs import replace

from twenties.drive.draft import Draft
from twenties.drive.namesakes import require_new
from twenties.drive.phones import drop_claims, give_phone
from twenties.drive.state import Drive, Entry, Player
from twenties.entity.members import MemberCard
from twenties.entity.names import NameFinder
from twenties.protocol.drives.commands import Enter, StrikeOff, Withdraw
from twenties.protocol.drives.errors import DriveErrorCode
from twenties.protocol.drives.events import DriveChanged
from twenties.protocol.drives.limits import DRIVE_ENTRIES, DRIVE_WAITING, ENTRIES_A_PHONE
from twenties.protocol.errors import refusal
from twenties.protocol.text import clean_name

Group = tuple[int, ...]


class Members:
    """Makes players, and files the cards of those who are members. No member is entered twice."""

    def __init__(self, draft: Draft, apart_from: str | None = None) -> None:
        self._draft = draft
        self._entered = set(draft.drive.members().values()) - {apart_from}
        self._by_name = NameFinder((card.name, card) for card in draft.club_members)

    def with_id(self, id: str) -> Player:
        card = next((card for card in self._draft.club_members if card.id == id), None)
        if card is None:
            raise refusal(DriveErrorCode.NO_SUCH_ENTRY)
        return self._enter(card)

    def named(self, name: str) -> Player:
        """Only for the desk, whose word it is that this is the one member of that name."""
        card = self._by_name.find(name)
        if card is None or card.id in self._entered:
            namesakes = (it.id for it in self._by_name.all(name) if it.id not in self._entered)
            return Player(name, could_be=tuple(namesakes))
        return replace(self._enter(card), by_name=True)

    def own(self, name: str) -> Player:
        """The sender, who is a member only if this is a member's phone."""
        card = next(
            (card for card in self._draft.club_members if self._draft.sender.id in card.devices), None
        )
        return replace(self._enter(card), phone=self._draft.sender.id) if card else Player(name)

    def _enter(self, card: MemberCard) -> Player:
        if card.id in self._entered:
            raise refusal(DriveErrorCode.ALREADY_ENTERED, name=card.name)
        self._entered.add(card.id)
        self._draft.drive.cards = {**self._draft.drive.cards, card.id: card}
        return Player(card.name, card.id)


def enter(draft: Draft, command: Enter) -> None:
    drive, is_desk = draft.drive, draft.device.helper is not None
    draft.require_door_open()
    if command.members:
        draft.require_desk()
    if not is_desk:
        _count_own_entry(draft)
    count = len(command.names) + len(command.members) + len(command.waiting)
    if not 1 <= count <= drive.format.side or not (is_desk or command.names):
        raise refusal(DriveErrorCode.WRONG_COUNT, side=drive.format.side)
    names, members = [clean_name(name) for name in command.names], Members(draft)
    if is_desk:
        people = [*map(members.with_id, command.members), *map(members.named, names)]
    else:
        people = [members.own(names[0]), *map(Player, names[1:])]
    require_new(
        drive, [it.name for it in people], command.others, drive.entered().difference(command.waiting)
    )
    stop_waiting(draft, command.waiting)
    group = (*number(drive, people), *dict.fromkeys(command.waiting))
    _admit_party(draft, group)
    if not is_desk and people[0].member is None:
        give_phone(draft, group[0], draft.sender.id, draft.context.now)
    draft.announce(DriveChanged("entries"))


def _count_own_entry(draft: Draft) -> None:
    if not draft.drive.settings.door_open:
        raise refusal(DriveErrorCode.DOOR_CLOSED)
    if me := draft.me:
        raise refusal(DriveErrorCode.ALREADY_ENTERED, name=draft.drive.players[me].name)
    if draft.device.entered >= ENTRIES_A_PHONE:
        raise refusal(DriveErrorCode.ENTERED_TOO_OFTEN, limit=ENTRIES_A_PHONE)
    draft.put_device(draft.sender.id, entered=draft.device.entered + 1)


def withdraw(draft: Draft, command: Withdraw) -> None:
    drive, entry = draft.drive, draft.entry(command.entry)
    if draft.me not in entry.players:
        draft.require_desk()
    draft.require_unfinished()
    if entry.left == command.left:
        return
    if not command.left:
        gone = {player for it in drive.entries.values() if it.left for player in it.players}
        require_new(drive, drive.names(entry.players), command.others, drive.entered() - gone)
    if drive.has_been_drawn(command.entry) or not command.left:
        draft.put_entry(command.entry, left=command.left)
    elif draft.device.helper or not (me := draft.me):
        _take_off(draft, entry.players)
    else:
        _take_off(draft, [it for it in entry.players if drive.players[it].party == drive.players[me].party])
    draft.announce(DriveChanged("entries"))


def strike_off(draft: Draft, command: StrikeOff) -> None:
    if command.player != draft.me:
        draft.require_desk()
    draft.player(command.player)
    if (entry := draft.drive.entry_of(command.player)) and draft.drive.has_been_drawn(entry):
        raise refusal(DriveErrorCode.HAS_PLAYED)
    _take_off(draft, [command.player])
    draft.announce(DriveChanged("entries"))


def _take_off(draft: Draft, players: Sequence[int]) -> None:
    """They are of one entry, or wait together. Whoever stays waits for other partners."""
    drive = draft.drive
    if id := drive.entry_of(players[0]):
        drive.entries = dict(drive.entries)
        drive.alone += (drive.entries.pop(id).players,)
    stop_waiting(draft, players)
    _forget(draft, players)


def forget_the_draw(draft: Draft) -> None:
    """After it is taken back. A substitute who came for it stays, and plays from the next."""
    drive = draft.drive
    for id, entry in drive.entries.items():
        if entry.earlier:
            earlier = (replace(it, round=min(it.round, drive.round)) for it in entry.earlier if drive.round)
            draft.put_entry(id, earlier=tuple(earlier))
    if not drive.round:
        _forget(draft, drive.players.keys() - drive.entered())


def admit(draft: Draft, groups: Sequence[Sequence[Player]]) -> Group:
    """Returns the numbers that they were given."""
    draft.require_door_open()
    numbers = number(draft.drive, [player for group in groups for player in group])
    taken = iter(numbers)
    for group in groups:
        _admit_party(draft, tuple(islice(taken, len(group))))
    return numbers


def _admit_party(draft: Draft, group: Group) -> None:
    for player in group:
        draft.put_player(player, party=group[0])
    _find_partners(draft, group)


def number(drive: Drive, people: Sequence[Player]) -> Group:
    added = dict(enumerate(people, drive.last_player + 1))
    drive.players, drive.last_player = drive.players | added, drive.last_player + len(added)
    # Substitutes add players and no entries, so players need a limit of their own.
    if len(drive.players) > (most := DRIVE_ENTRIES * (drive.format.side + 1)):
        raise refusal(DriveErrorCode.DRIVE_FULL, limit=most, what="players")
    return tuple(added)


def _find_partners(draft: Draft, group: Group) -> None:
    """Makes an entry of the group and those who have waited longest, or else leaves it to wait."""
    drive = draft.drive
    by_size: dict[int, tuple[Group, ...]] = {len(group): ()}
    for waiting in drive.alone:
        by_size = {size + len(waiting): (*it, waiting) for size, it in by_size.items()} | by_size
        by_size = {size: it for size, it in by_size.items() if size <= drive.format.side}
    partners = by_size.get(drive.format.side)
    if partners is None:
        draft.require_space(drive.alone, DRIVE_WAITING, "groups waiting for partners")
        drive.alone += (group,)
        return
    draft.require_space(drive.entries, DRIVE_ENTRIES, "entries")
    drive.alone = tuple(it for it in drive.alone if it not in partners)
    drive.last_entry += 1
    drive.entries = {**drive.entries, drive.last_entry: Entry(sum(partners, ()) + group)}


def stop_waiting(draft: Draft, players: Collection[int]) -> None:
    """Whoever came with them may now make up an entry with others."""
    drive = draft.drive
    groups = [it for it in drive.alone if set(it).intersection(players)]
    if set(players).difference(*groups):
        raise refusal(DriveErrorCode.NO_SUCH_ENTRY)
    drive.alone = tuple(it for it in drive.alone if it not in groups)
    for group in groups:
        if rest := tuple(it for it in group if it not in players):
            _find_partners(draft, rest)


def _forget(draft: Draft, players: Collection[int]) -> None:
    """Once there have been tables on phones, a name may be at one, and an erasure must be able to find it."""
    drive = draft.drive
    drop_claims(draft, players)
    if not drive.batches_of_tables:
        drive.players = {id: it for id, it in drive.players.items() if id not in players}
        for guest, device in drive.devices.items():
            if device.player in players:
                draft.put_device(guest, player=None, replaced_in=None)
