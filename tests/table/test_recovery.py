"""Seats moving between devices."""

import pytest

from tests.table.room import Room
from twenties.table.orders import IssueTickets


def ticket_for(room, person, secret="secret"):
    room.order(IssueTickets({person: secret}, until=room.now + 300_000))
    return secret


def test_a_holder_who_is_present_must_agree():
    room = Room.playing()
    hand = room.hand("sean")
    room.do("new phone", "claim", seat=1)
    ask = room.view["asks"][0]["id"]
    assert room.hand("new phone") is None
    assert room.refused("new phone", "answer", ask=ask, allow=True) == "not_yours_to_answer"
    assert room.refused("asha", "answer", ask=ask, allow=True) == "not_away"
    room.answer("sean")
    assert (room.hand("new phone"), room.hand("sean")) == (hand, None)
    assert room.private("new phone")["me"] == "sean"


def test_any_seated_person_approves_for_a_holder_away_thirty_seconds():
    room = Room.playing()
    room.goes_away("sean")
    room.do("new phone", "claim", seat=1)
    room.wait(29)
    assert room.refused("meera", "answer", ask=room.table.asks[0].id, allow=True) == "not_away"
    room.wait(1)
    assert room.refused("arun", "answer", ask=room.table.asks[0].id, allow=True) == "not_yours_to_answer"
    room.answer("meera")
    assert room.hand("new phone")
    assert room.logged("seat_moved")[0]["by"] == "meera"


def test_an_ask_can_be_refused_withdrawn_or_left_to_lapse():
    room = Room.playing()
    for answerer in ("sean", "new phone"):
        room.do("new phone", "claim", seat=1)
        room.answer(answerer, allow=False)
        assert room.view["asks"] == []
    room.do("new phone", "claim", seat=1)
    room.wait(600)
    assert room.refused("sean", "answer", ask=room.table.asks[0].id, allow=True) == "no_such_ask"


def test_hosting_follows_the_person_and_the_old_device_cannot_speak_for_them():
    room = Room.playing()
    room.do("new phone", "redeem", ticket=ticket_for(room, "asha"))
    assert room.refused("asha", "abandon") == "not_host"
    room.do("asha", "say", text="it is me")
    assert room.view["people"][room.events[-1]["by"]]["name"] == "asha 2"
    room.do("new phone", "abandon")


def test_the_old_device_takes_the_seat_back_for_good_however_far_it_went():
    room = Room.playing()
    hand = room.hand("sean")
    for thief in ("thief", "fence"):
        room.do(thief, "redeem", ticket=ticket_for(room, "sean"))
    assert room.private("sean")["displaced"] == "sean"
    ticket_for(room, "sean", "kept for later")
    room.do("sean", "reclaim")
    assert (room.hand("sean"), room.hand("fence")) == (hand, None)
    assert room.refused("thief", "reclaim") == room.refused("fence", "reclaim") == "nothing_to_reclaim"
    assert room.refused("fence", "redeem", ticket="kept for later") == "bad_ticket"


def test_a_ticket_works_once_and_not_for_long():
    room = Room.playing()
    room.do("one", "redeem", ticket=ticket_for(room, "sean"))
    assert room.refused("two", "redeem", ticket="secret") == "bad_ticket"
    ticket_for(room, "meera")
    room.wait(300)
    assert room.refused("two", "redeem", ticket="secret") == "bad_ticket"


def test_a_latecomer_takes_a_bots_seat_if_the_host_agrees():
    room = Room.playing(people=2)
    room.do("arun", "claim", seat=2)
    assert room.refused("sean", "answer", ask=room.table.asks[0].id, allow=True) == "not_yours_to_answer"
    room.answer("asha")
    assert (room.seats[2], len(room.hand("arun"))) == ("arun", 4)


def test_no_guest_sees_two_hands_of_one_deal():
    room = Room.playing("25", people=3, rules={"target": 125})
    assert room.refused("sean", "claim", seat=3) == "already_seated"
    assert room.refused("sean", "redeem", ticket=ticket_for(room, "meera")) == "already_seated"
    room.do("sean", "leave")
    assert room.refused("sean", "claim", seat=3) == "seen_a_hand"
    assert room.refused("sean", "claim", seat=0) == "seen_a_hand"
    assert room.refused("sean", "redeem", ticket="secret") == "seen_a_hand"
    room.play_until(lambda: room.view["game"]["deal"] == 2)
    room.do("sean", "claim", seat=3)
    room.answer("asha")
    assert room.hand("sean")


def test_two_open_asks_cannot_win_two_hands():
    room = Room.playing(people=2)
    room.do("arun", "claim", seat=1)
    room.do("arun", "claim", seat=2)
    room.answer("asha")
    assert room.view["asks"] == []


def test_a_shared_device_is_recovered_whole():
    room = Room(people=2)
    room.do("sean", "share", name="Nana")
    room.do("asha", "start", fill="steady")
    for person in ("sean-2", "sean"):
        room.do("new phone", "redeem", ticket=ticket_for(room, person))
    assert room.table.seats_of("new phone") == [1, 2]


def test_a_lock_keeps_strangers_out_but_lets_a_player_ask_for_their_seat():
    room = Room.playing(people=3)
    room.do("asha", "configure", locked=True)
    assert room.refused("arun", "say", text="hello") == room.refused("arun", "claim", seat=3) == "locked"
    room.do("new phone", "claim", seat=1)
    room.answer("sean")
    room.do("new phone", "say", text="back")
    room.do("sean", "reclaim")
    assert room.hand("sean")


def test_seats_that_once_shared_a_phone_are_still_two_hands_to_a_latecomer():
    room = Room(people=2)
    room.do("sean", "share", name="Nana")
    room.do("asha", "start", fill="steady")
    room.do("sean", "leave")
    room.do("arun", "claim", seat=1)
    room.answer("asha")
    room.do("arun", "leave")
    assert room.refused("arun", "claim", seat=2) == "seen_a_hand"


@pytest.mark.parametrize("ending", ["leaves", "is removed"])
def test_an_impostors_going_does_not_cost_the_player_their_place(ending):
    room = Room.playing()
    hand = room.hand("sean")
    room.do("impostor", "redeem", ticket=ticket_for(room, "sean"))
    room.do("asha", "configure", locked=True)
    if ending == "leaves":
        room.do("impostor", "leave")
    else:
        room.do("asha", "remove", person="sean")
        assert room.refused("sean", "reclaim") == "locked"
        room.do("asha", "readmit", person="sean")
    room.do("sean", "reclaim")
    room.do("sean", "claim", seat=1)
    room.answer("asha")
    assert (room.seats[1], room.hand("sean")) == ("sean", hand)
    assert room.refused("impostor", "say", text="me again") == "locked"
