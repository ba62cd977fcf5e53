"""Deleting a guest's name and messages from a table."""

from twenties.protocol import events
from twenties.table.draft import Draft
from twenties.table.orders import Erase
from twenties.table.people import depart, distinct_name


def erase(draft: Draft, order: Erase) -> None:
    """Their moves stay, under no name, since the others' games are made of them."""
    table, guest = draft.table, order.guest
    depart(draft, guest, removed=False)
    table.screens = tuple(screen for screen in table.screens if screen != guest)
    for person in list(table.people.values()):
        # Whoever the device spoke as before it took over a seat has no guest, but still its id.
        if not person.erased and (person.guest or person.id.partition("-")[0]) == guest:
            name = distinct_name(table, "Someone", but=person.id)
            draft.put(person, name=name, guest=None, earlier=(), standing="left", erased=True)
            draft.erased.add(person.id)
            draft.log(events.Erased(), by=person.id)
            table.rewritten = table.seq
