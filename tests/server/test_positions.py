"""A position from a review: in the chat, on a screen, and played on from."""

import pytest

from tests.harness.client import play
from tests.server.test_daily import club_playing, finish, refusal


@pytest.fixture
def reviewed(server):
    """A table between two deals, its players, and the moments of its first deal."""
    code, guests = server.table("25", people=3, players=3, pace="relaxed", rules={"target": 45})
    while (turn := guests[0].read(code)["table"]["game"]["turn"]) is not None:
        guests[turn].do(code, "move", move=guests[turn].read(code)["you"]["legal"][-1])
    return code, guests, guests[0].get(f"/tables/{code}/reviews/1/1")["moments"]


def test_a_position_in_the_chat_holds_no_card_and_opens_only_while_its_review_does(reviewed):
    code, (asha, sean, _), moments = reviewed
    position = {"table": code, "match": 1, "deal": 1, "step": 4}
    assert asha.refused(code, "say", position=position | {"table": "BCDFGH"}) == "no_such_deal"
    asha.do(code, "say", position=position)
    assert sean.read(code)["events"][-1]["position"] == position
    path = f"/tables/{code}/reviews/1/1/moves"
    drawn = sean.get(f"{path}/4")
    assert (drawn["moment"], drawn["names"]) == (moments[4], ["Asha", "Seán", "Meera"])
    assert refusal(sean, f"{path}/{len(moments)}") == "no_such_move"
    asha.do(code, "configure", review=False)
    assert refusal(sean, f"{path}/4") == "review_off"


def test_a_clubs_chat_takes_positions_only_from_its_own_tables(server, reviewed):
    club = club_playing(server)
    asha, position = club.organiser, {"match": 1, "deal": 1, "step": 0}
    for code in (club.play([asha]), finish(club, asha)):
        club.do(asha, "say", position=position | {"table": code})
    assert club.refused(asha, "say", position=position | {"table": reviewed[0]}) == "no_such_deal"


def test_a_position_on_the_screen_pauses_the_match_and_goes_when_it_resumes(server, reviewed):
    code, (asha, sean, _), _ = reviewed
    position = {"table": code, "match": 1, "deal": 1, "step": 4}
    assert server.guest("Ravi").refused(code, "show", position=position) == "not_seated"
    assert sean.refused(code, "show", position=position | {"table": "BCDFGH"}) == "no_such_deal"
    sean.do(code, "show", position=position)
    table = server.stranger().read(code, **{"as": "screen"})["table"]
    assert (table["showing"], table["paused"]) == (position, True)
    asha.do(code, "pause", paused=False)
    assert "showing" not in asha.read(code)["table"]


def test_play_from_here_is_private_begins_at_that_move_and_ends_with_the_deal(reviewed):
    code, (asha, sean, _), moments = reviewed
    asha.do(code, "configure", pace="instant")
    asha.do(code, "pause")
    path = f"/tables/{code}/reviews/1/1/practice"
    practice = sean.request("POST", path, json={"step": 4, "id": "a"}).json()["code"]
    assert sean.request("POST", path, json={"step": 4, "id": "a"}).json()["code"] == practice
    update, then = sean.read(practice), moments[4]
    assert (update["table"]["game"], update["you"]) == (then["board"], then["hands"][then["board"]["turn"]])
    assert update["table"]["began_at"] == {"table": code, "match": 1, "deal": 1, "step": 4}
    assert sean.refused(practice, "take_back") == "cannot_take_back"
    assert sean.get(f"/tables/{practice}/hint")["move"] in update["you"]["legal"]
    assert refusal(asha, f"/tables/{practice}") == "private_table"
    assert refusal(sean, "/clubs", "POST", json={"name": "Ours", "table": practice}) == "solo_table"
    play(practice, [sean])
    assert len(sean.get(f"/tables/{practice}/sheet")["deals"]) == 1
    assert refusal(sean, path, "POST", json={"step": len(moments) - 1}) == "no_such_move"


def test_the_bots_of_a_deal_keep_their_seats_when_it_is_played_from_here(server):
    club = club_playing(server, "25", players=4)
    asha = club.organiser
    code = finish(club, asha)
    moments = asha.get(f"/tables/{code}/reviews/1/1")["moments"]
    step = [it["board"]["turn"] for it in moments].index(2)
    practice = asha.request("POST", f"/tables/{code}/reviews/1/1/practice", json={"step": step}).json()
    seats = asha.read(practice["code"])["table"]["seats"]
    assert [it["name"] for it in seats] == ["Stag", "Wren", "Asha", "Salmon"]
