"""Whether a device is a member's own, or theirs only on someone's word. Tables open hands by this."""

from msgspec.structs import replace

from twenties.club.draft import ClubDraft
from twenties.club.state import Club, Member
from twenties.entity.keys import Keyring
from twenties.entity.members import Trust
from twenties.protocol.clubs.commands import ConfirmDevice
from twenties.protocol.clubs.errors import ClubErrorCode
from twenties.protocol.clubs.events import MemberChanged
from twenties.protocol.errors import ErrorCode, refusal


def trust_from(draft: ClubDraft, member: Member) -> Trust:
    """What the sender can give a device, as this member. It is never more than the sender has."""
    me = draft.require_member()
    mine = me.trust_in(draft.sender.id)
    return (
        mine if me.id == member.id else Trust(member.id, word=mine.member if mine.word is None else mine.word)
    )


def require_their_own(club: Club, device: str) -> None:
    """For leaving and erasing, since a device may have been let in as another member of the same name."""
    member = club.member_of(device)
    if member and any(member.may_confirm(other, device) for other in member.devices):
        raise refusal(ClubErrorCode.UNCONFIRMED, name=member.name, club=club.name)


def confirm(draft: ClubDraft, command: ConfirmDevice) -> None:
    me = draft.require_member()
    if command.device not in me.devices:
        raise refusal(ClubErrorCode.NO_SUCH_DEVICE)
    if me.trust_in(command.device).word is None:
        raise refusal(ErrorCode.NO_CHANGE)
    if not me.may_confirm(draft.sender.id, command.device):
        raise refusal(ErrorCode.NOT_YOURS_TO_ANSWER)
    draft.put(me, trust={**me.trust, command.device: replace(me.trust_in(command.device), word=None)})
    draft.put_device(command.device, source=draft.sender.id)
    draft.log(MemberChanged(me.id, "device_confirmed"))


def doubt_all_from(draft: ClubDraft, ended: set[str]) -> None:
    """Whatever these devices and keys let in, directly or not, must be confirmed again.

    That spares the sender, and any member who would have no device left to confirm with.
    """
    club, sender, doubted = draft.club, draft.guest.id if draft.guest else None, set(ended)
    sources = [(id, it.source) for id, it in club.devices.items() if id != sender]
    sources += [(key.digest, key.maker or "") for key in club.keys]
    while more := {it for it, source in sources if source in doubted} - doubted:
        doubted |= more
    for member in {it.id: it for id in doubted - ended if (it := club.member_of(id))}.values():
        own = {it for it in member.devices if member.trust_in(it).word is None}
        if own - doubted:
            draft.put(
                member, trust=member.trust | {it: _doubted(member.trust_in(it)) for it in own & doubted}
            )
            keys = (
                replace(key, trust=_doubted(key.trust)) if key.trust and key.maker in own & doubted else key
                for key in club.keys
            )
            club.keys = Keyring(tuple(keys))


def _doubted(trust: Trust) -> Trust:
    return trust if trust.word else replace(trust, word="")
