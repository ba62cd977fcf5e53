"""Two commands at once, within one server and across two: one wins, and the other is answered."""

from functools import partial

import pytest

from tests.faults.helpers import at_once, next_move
from tests.harness.processes import Server


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("embedded")) as running:
        yield running


@pytest.fixture(params=["embedded embedded", "near near", "near far"])
def servers(request):
    return [request.getfixturevalue(name) for name in request.param.split()]


def race(servers, code, *sendings):
    """Sends each (guest, type, fields) to its own server at the same moment."""
    sides = zip(servers, sendings, strict=True)
    return at_once(*(partial(guest.on(it).send, code, type, **fields) for it, (guest, type, fields) in sides))


def outcomes(answers):
    return sorted(answer.get("code", "ack") for answer in answers)


def count(guest, code, type):
    return sum(event["type"] == type for event in guest.history(code))


def test_two_people_take_the_last_seat(servers):
    code, (host, *_) = servers[0].table(people=3, start=False)
    rivals = [servers[0].guest(name) for name in ("Arun", "Aoife")]
    answers = race(servers, code, *((rival, "sit", {}) for rival in rivals))
    assert outcomes(answers) == ["ack", "table_full"]
    winner = rivals[[answer["type"] for answer in answers].index("ack")]
    assert host.read(code)["table"]["seats"][3]["id"] == winner.id


def test_a_double_tap_plays_one_card(servers):
    code, guests = servers[0].table("25")
    guest, move = next_move(code, guests)
    assert outcomes(race(servers, code, *[(guest, "move", move)] * 2)) == ["ack", "stale"]
    assert guest.read(code)["table"]["step"] == move["step"] + 1


def test_a_move_and_its_own_retry_get_the_same_ack(servers):
    code, guests = servers[0].table("25")
    guest, move = next_move(code, guests)
    first, second = race(servers, code, *[(guest, "move", {**move, "id": "once"})] * 2)
    assert first == second == {"type": "ack", "id": "once", "seq": guest.read(code)["seq"]}
    assert guest.read(code)["table"]["step"] == move["step"] + 1


def test_two_rematch_taps_start_one_match(servers):
    code, guests = servers[0].table("25")
    guests[0].do(code, "abandon")
    assert outcomes(race(servers, code, *((it, "rematch", {}) for it in guests[:2]))) == [
        "ack",
        "not_finished",
    ]
    assert count(guests[0], code, "match_started") == 2


def test_a_stand_in_and_its_returning_player_move_once_between_them(servers):
    code, guests = servers[0].table("25")
    for _ in range(3):
        guest, move = next_move(code, guests)
        seat = guests.index(guest)
        _, answer = race(servers, code, (guest, "stand_in", {"seat": seat}), (guest, "move", move))
        events = guest.until(code, lambda it: len(it["you"]["hand"]) < 5)["events"]
        (card,) = (it["card"] for it in events if it["type"] == "played" and it["seat"] == seat)
        assert answer.get("code") == "stale" or (answer["type"], f"play {card}") == ("ack", move["move"])


def test_a_table_created_twice_is_one_table(servers):
    asha = servers[0].guest("Asha")
    first, second = at_once(*(partial(asha.on(it).create, id="ours") for it in servers))
    assert first == second
    assert count(asha, first, "opened") == 1
    assert [table["code"] for table in asha.get("/me")["tables"]] == [first]
