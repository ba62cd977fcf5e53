"""Ids for what can be taken away for good: a key, a device's place, a member's name, or an entity itself.

The store notes each one as it goes. If a repair then brings back an older snapshot, it is taken away again.
"""

from collections.abc import Collection, Iterable, Iterator

from twenties.entity.members import MemberCard

EXISTENCE = "deleted"
MEMBER = "member "  # how the id of a member's name begins
WORDS = "words "  # and that of a message's words


def words_power(seq: int, at: int) -> str:
    """It goes when a message is edited or deleted. After a repair, a new message can have the same `seq`."""
    return f"{WORDS}{seq} {at}"


def revoked_messages(ids: Iterable[str]) -> list[int]:
    return [int(id.split()[1]) for id in ids if id.startswith(WORDS)]


def face_power(id: str) -> str:
    return f"face {id}"


def key_power(digest: str) -> str:
    return f"key {digest}"


def person_power(id: str) -> str:
    """It goes when a person at a table is erased."""
    return f"person {id}"


def member_power(id: str) -> str:
    """It goes when the member is erased."""
    return MEMBER + id


def member_powers(cards: Iterable[MemberCard]) -> Iterator[str]:
    return (member_power(id) for card in cards if not card.erased for id in (card.id, *card.aliases))


def erased_cards(cards: Iterable[MemberCard], ids: Collection[str]) -> tuple[MemberCard, ...]:
    """Blank cards for those members whom these ids erase."""
    return tuple(card.once_erased() for card in cards if any(it in ids for it in member_powers([card])))
