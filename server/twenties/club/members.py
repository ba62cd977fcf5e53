"""Changing, merging, removing and erasing members."""

from typing import Literal

from msgspec.structs import replace

from twenties.club.devices import detach
from twenties.club.draft import ClubDraft
from twenties.club.state import Member
from twenties.club.trust import require_their_own
from twenties.entity.asks import Asks
from twenties.entity.change import LogSpan
from twenties.entity.keys import Keyring
from twenties.entity.members import Trust
from twenties.entity.names import unlike
from twenties.entity.orders import Erase
from twenties.protocol.clubs import commands
from twenties.protocol.clubs.errors import ClubErrorCode
from twenties.protocol.clubs.events import ClubRefreshed, MemberChanged, MembersMerged
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.text import clean_name


def add(draft: ClubDraft, command: commands.AddMember) -> None:
    draft.require_organiser()
    draft.log(MemberChanged(draft.new_member(clean_name(command.name)).id, "added"))


def edit(draft: ClubDraft, command: commands.EditMember) -> None:
    member = draft.me_or_other(command.member)
    others = (it.name for it in draft.club.present if it.id != member.id)
    name = unlike(clean_name(member.name if command.name is None else command.name), others)
    if draft.put(member, name=name, picture=command.picture or member.picture) == member:
        raise refusal(ErrorCode.NO_CHANGE)
    draft.log(MemberChanged(member.id, "edited"))


def set_organiser(draft: ClubDraft, command: commands.SetOrganiser) -> None:
    draft.require_organiser()
    member = draft.member(command.member)
    if member.organiser == command.organiser:
        raise refusal(ErrorCode.NO_CHANGE)
    draft.put(member, organiser=command.organiser)
    if not command.organiser:
        _end_their_keys_for_others(draft, member)
        draft.require_a_way_in(ClubErrorCode.LAST_ORGANISER)
    draft.log(MemberChanged(member.id, "made_organiser" if command.organiser else "stood_down"))


def remove(draft: ClubDraft, command: commands.RemoveMember) -> None:
    member = draft.me_or_other(command.member)
    draft.log(MemberChanged(member.id, "left" if draft.sender.id in member.devices else "removed"))
    if draft.sender.id in member.devices:
        require_their_own(draft.club, draft.sender.id)
    else:
        _drop_what_they_let_in(draft, member)
        if member.devices or member.past_devices:  # or they could come straight back, and read the chat
            draft.replace_invitation()
    take_out(draft, member, "left")
    if member.organiser:
        draft.require_a_way_in(ClubErrorCode.LAST_ORGANISER)


def merge(draft: ClubDraft, command: commands.MergeMembers) -> None:
    """The duplicate may be someone who left, and has since joined again."""
    draft.require_organiser()
    club, duplicate, kept = (
        draft.club,
        draft.member(command.member, or_former=True),
        draft.member(command.into),
    )
    if duplicate.id == kept.id:
        raise refusal(ClubErrorCode.NO_SUCH_MEMBER)
    for code, source in club.sources.items():
        seated = {seat.member for seat in source.listing.seats if seat}
        if all(seated & {it.id, *it.aliases} for it in (duplicate, kept)):
            raise refusal(ClubErrorCode.BOTH_SEATED, table=code)
    club.members = {id: it for id, it in club.members.items() if id != duplicate.id}
    club.devices = club.devices | {id: replace(club.devices[id], member=kept.id) for id in duplicate.devices}
    draft.put(
        draft.put(kept, version=max(kept.version, duplicate.version)),
        devices=(*kept.devices, *duplicate.devices),
        past_devices=(*kept.past_devices, *duplicate.past_devices, *duplicate.last_devices),
        trust=kept.trust | {id: duplicate.trust_in(id) for id in duplicate.devices},
        aliases=(*kept.aliases, duplicate.id, *duplicate.aliases),
        alias_names=kept.alias_names | duplicate.alias_names | {duplicate.id: duplicate.name},
        organiser=kept.organiser or duplicate.organiser,
    )
    draft.drop_file(duplicate.face)
    keys = (
        replace(it, holder=kept.id, trust=it.trust or Trust(duplicate.id))
        if it.holder == duplicate.id
        else it
        for it in club.keys
    )
    club.keys = Keyring(tuple(keys))
    club.asks = Asks(
        tuple(replace(it, about=kept.id) if it.about == duplicate.id else it for it in club.asks),
        club.asks.ended,
    )
    draft.write(merged=(duplicate.id, kept.id))
    draft.log(MembersMerged(kept.id, duplicate.id))


def erase_phoneless(draft: ClubDraft, command: commands.EraseMember) -> None:
    draft.require_organiser()
    if (member := draft.member(command.member, or_former=True)).devices:
        raise refusal(ClubErrorCode.NO_SUCH_MEMBER)
    erase(draft, member)


def erase_guest(draft: ClubDraft, order: Erase) -> None:
    """Any of a member's devices erases the member, and so does one that they left the club from."""
    club = draft.club
    if member := club.member_of(order.guest):
        erase(draft, member)
    elif club.asks != (others := club.asks.forgetting(order.guest)):
        club.asks = others
        draft.erases = True
        draft.log(ClubRefreshed())
    for member in club.members.values():
        if order.guest in member.last_devices:
            erase(draft, member)


def forget_the_erased(draft: ClubDraft) -> None:
    """An erased member is kept only while some table may have to be told of it."""
    club = draft.club
    if not club.retelling and (erased := [it for it in club.members.values() if it.standing == "erased"]):
        wanted = {id for source in club.sources.values() for id in source.members}
        if gone := {it.id for it in erased if wanted.isdisjoint((it.id, *it.aliases))}:
            club.members = {id: it for id, it in club.members.items() if id not in gone}


def erase(draft: ClubDraft, member: Member) -> None:
    take_out(draft, member, "erased")
    draft.drop_file(member.face)
    visited = dict.fromkeys((*member.past_devices, *member.last_devices, *member.devices))
    draft.put(
        member, name="", picture="", face="", alias_names={}, last_devices=(), past_devices=tuple(visited)
    )
    draft.erased += map(LogSpan, (member.id, *member.aliases))
    draft.log(MemberChanged(member.id, "erased"))
    draft.club.rewritten = draft.club.seq
    ensure_an_organiser(draft)


def ensure_an_organiser(draft: ClubDraft) -> None:
    present = draft.club.present
    if present and not any(it.organiser for it in present):
        heir = draft.put(min(present, key=lambda it: not it.devices), organiser=True)
        draft.log(MemberChanged(heir.id, "made_organiser"))


def take_out(draft: ClubDraft, member: Member, standing: Literal["left", "erased"]) -> None:
    for guest in member.devices:
        detach(draft, guest)
    draft.put(member, standing=standing, organiser=False, last_devices=member.devices)
    draft.club.keys = draft.club.keys.without(lambda key: key.holder == member.id)
    _end_their_keys_for_others(draft, member)


def _end_their_keys_for_others(draft: ClubDraft, member: Member) -> None:
    ids = (member.id, *member.aliases)
    draft.club.keys = draft.club.keys.without(lambda key: key.trust and key.trust.word in ids)


def _drop_what_they_let_in(draft: ClubDraft, removed: Member) -> None:
    """A device that is another member's only on their word goes too, unless that member has no other."""
    for member in draft.club.present:
        on_their_word = [
            it for it in member.devices if member.trust_in(it).word in (removed.id, *removed.aliases)
        ]
        for guest in on_their_word if len(on_their_word) < len(member.devices) else ():
            detach(draft, guest)
            draft.log(MemberChanged(member.id, "device_dropped"))
