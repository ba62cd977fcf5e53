"""The table's bots. They are reused, so a table never stores more bots than it has seats."""

from collections.abc import Container

from twenties.protocol.settings import BotLevel
from twenties.table.draft import Draft
from twenties.table.people.distinct_names import distinct_name, next_colour
from twenties.table.people.model import Bot

# Creatures of each game's homeland, so that no bot passes for a person. A bot can take any seat.
_IRELAND = "Wren 🐦, Hare 🐇, Salmon 🐠, Stag 🦌, Mallard 🦆, Owl 🦉, Squirrel 🐿️, Frog 🐸, Crab 🦀, Bat 🦇"
_KERALA = (
    "Langur 🐒, Myna 🐦, Gaur 🐃, Karimeen 🐠, Parunthu 🦅, "
    "Cobra 🐍, Chemmeen 🦐, Puli 🐆, Muthala 🐊, Vavval 🦇"
)
_BENGAL = (
    "Doel 🐦, Bagh 🐅, Ilish 🐠, Kumir 🐊, Horin 🦌, Pecha 🦉, Chingri 🦐, Bandor 🐒, Kakra 🦀, Badur 🦇"
)
_CREATURES = {"28": _KERALA, "56": _KERALA, "29": _BENGAL}


def bots_for(game: str, level: BotLevel) -> list[Bot]:
    creatures = (it.split() for it in _CREATURES.get(game, _IRELAND).split(","))
    return [
        Bot(f"bot-{number}", name, number, level, picture=picture)
        for number, (name, picture) in enumerate(creatures, start=1)
    ]


def free_bot(draft: Draft, level: BotLevel, wanted: str = "", reserved: Container[str] = ()) -> Bot:
    """A bot with no seat: the one with the id `wanted`, or else one that is not `reserved`."""
    room = draft.room
    bots = bots_for(room.settings.game, level)
    free = {it.id: it for it in bots if not room.is_seated(it.id)}
    bot = free.get(wanted) or next(it for it in free.values() if it.id not in reserved)
    if bot.id in room.bots:
        return draft.put(bot, level=level)
    # Bots that are kept from another game may have this one's picture.
    taken = {it.picture for it in room.bots.values()}
    look = next(it for it in (bot, *bots) if it.picture not in taken)
    return draft.put(bot, name=distinct_name(room, look.name), picture=look.picture, colour=next_colour(room))


def suit_bots_to_game(draft: Draft) -> None:
    """Once a match has been played they keep their names, which its results use."""
    room = draft.room
    if room.match == 0:
        known, room.bots = room.bots, {}
        for bot in bots_for(room.settings.game, "steady"):
            if bot.id in known:
                draft.put(known[bot.id], name=distinct_name(room, bot.name), picture=bot.picture)
