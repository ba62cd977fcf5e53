"""Giving a drive a list again: only those who are new are entered, and nobody twice."""

from tests.drive.hall import Night, refused
from twenties.drive.lists.choices import Choices
from twenties.drive.lists.reading import read_list
from twenties.drive.orders import EnterAll
from twenties.entity.orders import Erase

FIRST = "1. Ann & Bea\n2. Con & Dan\n"


def give(night, text, **choices):
    return night.order(EnterAll("1", read_list(text.encode(), 2, Choices(**choices)).rows))


def doubt(night, text, **choices):
    with refused("list_row_doubt") as caught:
        give(night, text, **choices)
    return caught.value.values["row"], caught.value.values["cause"]


def test_a_longer_copy_enters_only_the_new_however_it_is_ordered_and_spelt():
    night = Night()
    give(night, "Seán & Bríd\nCon & D'Arcy")
    assert give(night, "Seán & Bríd\nCon & D'Arcy") == []
    give(night, "Name,Partner\nEva,Fay\nD’Arcy,con\nSean,Brid")
    assert night.names == [["Seán", "Bríd"], ["Con", "D'Arcy"], ["Eva", "Fay"]]


def test_a_pair_that_was_typed_at_the_door_is_not_new():
    night = Night()
    night.send("enter", names=["Bea", "Ann"])
    give(night, FIRST)
    assert night.names == [["Bea", "Ann"], ["Con", "Dan"]]


def test_a_pair_that_has_left_is_not_new_before_the_draw_or_after():
    night = Night(2)
    give(night, FIRST)
    night.send("withdraw", entry=3)
    night.send("start")
    night.send("withdraw", entry=4)
    assert give(night, FIRST) == []
    assert doubt(night, FIRST + "3. Ann & Bea") == (3, "listed_twice")
    give(night, FIRST, different={1})
    assert give(night, FIRST, different={1}) == []
    assert night.names[2:] == [["Con", "Dan"], ["Ann", "Bea"]]


def test_lone_people_whom_the_drive_has_paired_are_not_new():
    night = Night()
    night.send("enter", names=["Ann"])
    give(night, "Bea\nCon\nDan\nEva")
    give(night, "Bea\nCon\nDan\nEva\nFay")
    assert (night.names, night.drive.alone) == ([["Ann", "Bea"], ["Con", "Dan"], ["Eva", "Fay"]], ())


def test_a_row_is_not_new_for_having_been_mended_renamed_or_given_a_substitute():
    night, text = Night(), FIRST + "3. Kathy\n4. Mr & Mrs Roe"
    give(night, text, names={3: ["Cathy"], 4: ["Gus Roe", "Eva Roe"]})
    night.send("rename", player=1, name="Anne")
    night.send("substitute", player=3, name="Kay")
    assert give(night, text) == []
    assert give(night, text, names={3: ["Cathy"]}) == []
    assert doubt(night, text, names={3: ["Katie"]}) == (3, "in_drive")


def test_a_row_that_has_changed_since_it_was_entered_is_asked_about():
    night = Night()
    give(night, FIRST + "3. Kay")
    assert doubt(night, FIRST + "3. Kay (with Des)") == (3, "unclear")
    assert doubt(night, "1. ~Ann & Bea~") == (1, "absent")


def test_a_name_that_is_in_the_drive_or_twice_in_the_list_is_a_doubt():
    night = Night()
    give(night, FIRST + "3. Seán")
    assert doubt(night, "Eva & Fay\nAnn & Gus") == (2, "in_drive")
    assert doubt(night, "Ann") == (1, "in_drive")
    assert doubt(night, "Sean & Gus") == (1, "in_drive")
    assert doubt(night, "Eva & Fay\nFay & Eva") == (2, "listed_twice")
    assert doubt(night, "Eva & Eva") == (1, "listed_twice")
    assert len(night.names) == 2


def test_a_different_person_of_the_same_name_is_entered_once():
    night = Night()
    for _ in range(2):
        give(night, "1. Mary\n2. Mary\n3. Ann & Mary", different={2, 3})
    assert give(night, "1. Mary\n2. Mary\n3. Ann & Mary") == []
    assert night.names == [["Mary", "Mary"], ["Ann", "Mary"]]


def test_a_row_that_was_left_out_is_asked_about_in_a_longer_copy():
    night, longer = Night(), FIRST + "3. Eva & Fay"
    give(night, FIRST, drop={2})
    assert doubt(night, longer) == (2, "left_out")
    give(night, longer, drop={2})
    assert night.names == [["Ann", "Bea"], ["Eva", "Fay"]]
    give(night, longer, keep={2})
    assert give(night, longer) == []
    assert night.names[-1] == ["Con", "Dan"]


def test_a_row_that_was_left_out_says_so_before_it_speaks_of_namesakes():
    night, longer = Night(), FIRST + "3. Con & Eva"
    give(night, longer, drop={2})
    assert doubt(night, longer) == (2, "left_out")
    assert doubt(night, longer, keep={2}) == (2, "in_drive")


def test_a_long_row_that_is_kept_makes_several_entries():
    night = Night()
    for _ in range(2):
        give(night, "Ann & Bea & Con & Dan", keep={1})
    assert night.names == [["Ann", "Bea"], ["Con", "Dan"]]


def test_nothing_is_kept_of_an_erased_players_row():
    night = Night()
    give(night, FIRST + "3. Ann & Eva", drop={3})
    night.give_phone("Ann's phone", 1)
    night.order(Erase("Ann's phone"), by=None)
    assert [it.players for it in night.drive.listed] == [(3, 4)]
    assert night.drive.left_out == ()


def test_the_same_words_from_another_sender_are_another_row():
    night, message = Night(), "Ann & Bea\n[28/12/2026, 19:04] {}: Me and my wife"
    give(night, message.format("Con"), names={2: ["Con", "Rita"]})
    assert give(night, message.format("Con")) == []
    with refused("list_row_doubt") as caught:
        give(night, message.format("Pat"))
    assert caught.value.values["text"] == "Pat: Me and my wife"


def test_a_namesake_with_another_note_is_asked_about():
    night = Night()
    give(night, "1. John Kelly (Glenlara)", keep={1})
    assert doubt(night, "1. John Kelly (Kanturk)", keep={1}) == (1, "in_drive")


def test_a_lone_name_with_another_phone_number_is_asked_about():
    night, row = Night(), "Date,Name,Phone\n2026-12-{},John Kelly,087 {}"
    give(night, row.format(28, "111 1111"))
    assert give(night, row.format(29, "1111111")) == []
    assert doubt(night, row.format(29, "999 9999")) == (2, "in_drive")


def test_a_pair_that_was_kept_is_not_new_when_it_gains_a_tick():
    night = Night()
    give(night, "1. John (Glenlara) & Peg", keep={1})
    assert give(night, "1. John (Glenlara) & Peg ✅", keep={1}) == []


def test_a_lone_name_from_another_townland_is_asked_about():
    night = Night()
    give(night, "Name,Townland\nJohn Kelly,Glenlara")
    assert doubt(night, "Name,Townland\nJohn Kelly,Kanturk") == (2, "in_drive")


def test_a_row_that_was_mended_is_not_new_once_it_is_marked_as_paid():
    night = Night()
    give(night, "1. Ted Hart x2", names={1: ["Ted Hart", "Una Hart"]})
    assert give(night, "1. Ted Hart x2 paid 👍") == []
