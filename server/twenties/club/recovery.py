"""Bringing an older snapshot of a club up to date with its book and its chat, when its own is damaged."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from twenties.club.book import BookEntry, players_in
from twenties.club.standings import NO_NAME
from twenties.club.state import Club, Member
from twenties.entity.change import Line
from twenties.protocol.events import Pinned, Retracted, Said, SaidPhrase


def caught_up_on_results(club: Club, entries: Sequence[BookEntry | None]) -> Club:
    """`entries` follow the snapshot's last."""
    found = [entry for entry in entries if entry]
    told = (entry.added or entry.replacement or entry.correction for entry in found)
    return replace(
        club,
        members=_members_with(club, (id for it in told if it for id in players_in(it))),
        results=max([club.results, *(entry.number for entry in found)]),
        entries=club.entries + len(entries),
        mark=found[-1].mark if found else club.mark,
    )


def caught_up_on_chat(club: Club, lines: Sequence[Line], seq: int) -> Club:
    """`lines` are the chat's since the snapshot, in a log that ends at `seq`."""
    writers = (it.stamp.by for it in lines if it.stamp.by and isinstance(it.event, Said | SaidPhrase))
    club = replace(club, members=_members_with(club, writers), seq=seq, rewritten=seq, amended=seq)
    for line in lines:
        match line.event:
            case Pinned(message=message):
                club.pinned = message
            case Retracted(message=message) if message == club.pinned:
                club.pinned = None
            case Said(poll=poll) if poll and poll.evening:
                club.asked_about = poll.evening
    return club


def _members_with(club: Club, ids: Iterable[str]) -> dict[str, Member]:
    """Anyone new is listed as a former member, to be merged."""
    return club.members | {
        id: Member(id, NO_NAME, "", 0, "left") for id in sorted({*ids}) if not club.find(id)
    }
