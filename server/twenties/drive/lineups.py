"""Changing who a player is: a substitute from now on, or a name that was wrong all along."""

from msgspec import UNSET
from msgspec.structs import replace

from twenties.drive.door import Members, number, stop_waiting
from twenties.drive.draft import Draft
from twenties.drive.namesakes import require_new
from twenties.drive.phones import desks_word, drop_claims
from twenties.drive.season import post_results
from twenties.drive.state import Game, Lineup, PastGame, Player, Round, round_key
from twenties.protocol.drives.commands import CorrectName, Substitute
from twenties.protocol.drives.errors import DriveErrorCode
from twenties.protocol.drives.events import DriveChanged
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.text import clean_name


def substitute(draft: Draft, command: Substitute) -> None:
    draft.require_desk()
    draft.require_unfinished()
    drive = draft.drive
    id = drive.entry_of(command.player)
    if id is None:
        raise refusal(DriveErrorCode.NO_SUCH_ENTRY)
    entry, newcomer = drive.entries[id], _newcomer(draft, command)
    in_play = any(id in game.entries and game.winner is None for game in drive.games)
    earlier = (*entry.earlier, Lineup(drive.round - in_play, entry.players))
    players = tuple(newcomer if it == command.player else it for it in entry.players)
    draft.put_entry(id, players=players, earlier=earlier)
    drop_claims(draft, [command.player])
    draft.announce(DriveChanged("entries"))


def correct_name(draft: Draft, command: CorrectName) -> None:
    drive, id = draft.drive, command.player
    if id != draft.me or command.member is not UNSET:
        draft.require_desk()
    before, name = draft.player(id), clean_name(command.name)
    if name != before.name:
        require_new(drive, [name], command.others, drive.entered() - {id})
    if draft.device.helper and draft.club_members and (name != before.name or command.member is not UNSET):
        _relink(draft, id, _meant(draft, before, name, command))
    else:
        draft.put_player(id, name=name)
    if drive.players[id] != before:
        draft.announce(DriveChanged("entries"))


def _newcomer(draft: Draft, command: Substitute) -> int:
    drive = draft.drive
    match command.name, command.member, command.waiting:
        case str(name), None, None:
            player = Members(draft).named(clean_name(name))
        case None, str(member), None:
            player = Members(draft).with_id(member)
        case None, None, int(waiting):
            stop_waiting(draft, [waiting])
            return waiting
        case _:
            raise refusal(ErrorCode.MALFORMED, reason="give one of name, member and waiting")
    require_new(drive, [player.name], command.others, drive.entered() - {command.player})
    return number(drive, [replace(player, party=drive.players[command.player].party)])[0]


def _meant(draft: Draft, before: Player, name: str, command: CorrectName) -> Player:
    """A member's name means that member. Any other ends a link that rested only on the old name."""
    members = Members(draft, apart_from=before.member)
    if command.member is not UNSET:
        return members.with_id(command.member) if command.member else Player(name)
    named = members.named(name)
    if before.member and not before.by_name and named.member in (None, before.member):
        return replace(before, name=name)
    return named


def _relink(draft: Draft, id: int, meant: Player) -> None:
    drive, was = draft.drive, draft.drive.players[id].member
    word = desks_word(draft, id, draft.context.now)  # before this can make the helper's phone that player's
    draft.put_player(id, name=meant.name, member=meant.member, by_name=meant.by_name, could_be=meant.could_be)
    if meant.member == was:
        return
    draft.put_player(id, relinked=(drive.round, word), entered_as=None, phone=None)

    def has_played(game: Game | PastGame, round: int) -> bool:
        return bool(game.winner) and any(id in drive.entries[it].players_in(round) for it in game.entries)

    for table, game in enumerate(drive.games, 1):
        if has_played(game, drive.round):
            draft.put_game(table, revision=draft.next_revision(game.revision))
    for round in range(1, drive.round):
        past: Round | None = draft.context.recalled.get(round_key(round))
        for table, old in enumerate(past.games if past else (), 1):
            if past and has_played(old, round):
                new = replace(old, revision=draft.next_revision(old.revision))
                draft.archived[round_key(round)] = past.with_game(table, new)
                post_results(draft, round, past.drawn, {table: new})
