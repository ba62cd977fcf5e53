"""Any guest sends any command at any time, and the table must stay sound."""

import re
from contextlib import suppress
from random import Random
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.table.room import NAMES, Room
from twenties.protocol.codec import encode
from twenties.protocol.commands import Command
from twenties.protocol.errors import Refusal
from twenties.store.formats import pack, unpack
from twenties.table.decide import HANDLERS
from twenties.table.orders import Erase, IssueTickets, Order
from twenties.table.state import Table

GUESTS = NAMES[:6]
CARD = re.compile(rb'[" ]([2-9TJQKA][CDHS])"')


def any_fields(room, kind, random):
    """Plausible values for a command's fields, right or wrong."""
    table = room.table
    pools = {
        "seat": range(-1, len(table.seats) + 1),
        "other": range(len(table.seats)),
        "person": [*table.people, "nobody"],
        "ask": [ask.id for ask in table.asks] or [1],
        "allow": [True, True, False],
        "move": [room.sensible_move() or "pass", "play JH", "reveal"],
        "name": ["Nana", "asha"],
        "ticket": [*table.people, "forged"],
        "text": ["hello"],
        "phrase": ["oops"],
        "to": [1],
        "emoji": ["👍"],
        "level": ["novice"],
        "fill": ["steady"],
        "rotate": [True, False],
        "paused": [True, False, False],
    }
    if kind == "configure":
        options = {
            "game": ["25", "28", "29"],
            "players": [3, 4, 6],
            "locked": [True, False],
            "turn_clock": [0, 20],
        }
        key = random.choice(sorted(options))
        return {key: random.choice(options[key])}
    names = next(it for it in get_args(Command) if it.__struct_config__.tag == kind).__struct_fields__
    return {name: random.choice(pools[name] or ["nobody"]) for name in names if name in pools}


# Listed again, so that seats change hands often.
KINDS = [kind.__struct_config__.tag for kind in get_args(Command)] + [
    "claim",
    "answer",
    "redeem",
    "reclaim",
] * 3


class TableMachine(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["25", "28"]), people=st.integers(1, 4), seed=st.integers(0, 999))
    def open(self, game, people, seed):
        rules = {"target": 15 if game == "25" else 1}
        self.room = Room(game, people, seed, rules=rules, pace="brisk")
        if seed % 3:
            self.room.do("asha", "start", fill="steady")
        self.step = 0
        self.deal = None

    @rule(random=st.integers(0, 2**32).map(Random))
    def send_commands(self, random):
        room = self.room
        for kind in random.choices(KINDS, k=12):
            before = pack(room.table)
            table = room.table
            with suppress(Refusal):
                room.do(random.choice(GUESTS), kind, **any_fields(room, kind, random))
                assert room.table.seq > table.seq, "Every command that is acknowledged must be logged."
            assert pack(table) == before
            self.nobody_sees_two_hands()

    @precondition(lambda self: self.room.table.status == "playing" and not self.room.table.paused)
    @rule(moves=st.integers(1, 15))
    def play_on(self, moves):
        self.room.returns("asha")
        for _ in range(moves):
            if self.room.table.status == "playing":
                self.room.step()

    @rule(guest=st.sampled_from(GUESTS), away=st.booleans(), seconds=st.sampled_from([1, 31]))
    def time_passes(self, guest, away, seconds):
        (self.room.goes_away if away else self.room.returns)(guest)
        self.room.wait(seconds)

    @precondition(lambda self: self.room.table.seq > 60)
    @rule(guest=st.sampled_from(GUESTS))
    def erase(self, guest):
        self.room.order(Erase(guest))
        assert not self.room.table.people_of(guest)

    @rule()
    def recover_every_seat(self):
        people = {person.id: person.id for person in self.room.table.seated() if not person.bot}
        self.room.order(IssueTickets(people, self.room.now + 60_000))

    @invariant()
    def seats_make_sense(self):
        table = self.room.table
        placed = [person.id for person in table.seated()] + list(table.queue)
        assert len(placed) == len(set(placed))
        assert all(table.people[it].standing == "here" for it in placed)
        assert all(table.people[it].bot or table.people[it].guest for it in placed)
        assert table.status == "lobby" or all(table.seats)
        assert table.host is None or table.people[table.host].guest
        assert table.host or all(person.bot for person in table.seated())
        assert len({person.name for person in table.people.values()}) == len(table.people)

    @invariant()
    def counters_only_rise(self):
        assert [event["seq"] for event in self.room.events] == list(range(1, self.room.table.seq + 1))
        assert self.room.table.step >= self.step
        self.step = self.room.table.step

    @invariant()
    def the_snapshot_restores_the_same_table(self):
        table = self.room.table
        restored = unpack(pack(table), Table)
        assert restored == table
        assert not table.game or all(restored.game.view(seat) == table.game.view(seat) for seat in (0, 1, 2))

    @invariant()
    def the_public_view_holds_only_cards_that_events_showed(self):
        deal = self.room.logged("dealt")[-1]["seq"] if self.room.table.deal else self.room.table.seq + 1
        shown = set(CARD.findall(encode(self.room.events[deal - 1 :])))
        assert set(CARD.findall(encode(self.room.view))) <= shown

    @invariant()
    def nobody_sees_two_hands(self):
        """Beyond those that one device held as the cards were dealt."""
        table = self.room.table
        if table.turn is None:
            return
        if self.deal != table.deal.deck:
            self.deal, self.seen = table.deal.deck, {guest: set() for guest in GUESTS}
            self.shared = [set(table.seats_of(guest)) for guest in GUESTS]
        for guest, seen in self.seen.items():
            private = self.room.private(guest)
            seen |= {holding["seat"] for holding in (private["you"], *private["also"]) if holding}
            assert len(seen) <= 1 or any(seen <= seats for seats in self.shared)


TestTable = TableMachine.TestCase
TestTable.settings = settings(
    max_examples=200, stateful_step_count=30, suppress_health_check=list(HealthCheck)
)


def test_every_command_has_a_handler():
    assert set(HANDLERS) == {*get_args(Command), *get_args(Order)}
