"""A club's deal of the day, on a phone."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.phone import play_on
from tests.browser.test_positions import SMALL, at, is_at, open_review, positions_in
from tests.browser.test_teaching import assert_accessible
from tests.harness.processes import Server
from tests.harness.shifted import shift_clock
from tests.harness.waiting import eventually
from tests.server.test_daily import club_playing, finish


def test_it_is_played_from_the_chat_and_ends_with_everyones_results(server, new_phone):
    club = club_playing(server)
    asha, sean, _ = club.people
    finish(club, asha)
    phone = new_phone(sean, **SMALL).visit(f"/c/{club.code}")
    phone.sees("Played so far: Asha")
    expect(phone.page.locator(".daily-rows")).to_have_count(0)
    assert_accessible(phone)
    phone.tap("Play today’s deal")
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Deal of the day")
    phone.tap("Menu")
    expect(phone.button("Rules")).to_be_visible()
    expect(phone.button(re.compile("Invite|Pause|TV|Table settings|Hint"))).to_have_count(0)
    phone.close_sheet()
    play_on(club.daily(sean), [sean], [phone])

    phone.tap("See how everyone did")
    rows = phone.page.locator(".daily-rows button")
    expect(rows).to_have_count(3)
    expect(rows.filter(has_text="Expert")).not_to_contain_text("new")
    expect(rows.filter(has_text="Asha")).to_contain_text("new")
    expect(phone.button("Play today’s deal")).to_have_count(0)
    assert_accessible(phone)
    for name in ("Asha", "Expert"):
        rows.filter(has_text=name).tap()
        expect(phone.page.locator(".open-cards .card")).to_have_count(10)
        expect(phone.page.get_by_role("dialog")).to_contain_text(name)
        phone.sees("The hands at the first lead")
        phone.close_sheet()


def test_the_first_to_come_deals_it_and_a_double_tap_makes_one_try(server, new_phone):
    club = club_playing(server)
    phone = new_phone(club.organiser, hasty=True, **SMALL).visit(f"/c/{club.code}")
    phone.double_tap(phone.button("Today’s deal"), gap=900)
    phone.sees("one try each")
    assert "today" not in club.read()
    phone.double_tap(phone.button("Play today’s deal"), gap=900)
    expect(phone.cards).to_have_count(5)
    phone.visit(f"/c/{club.code}/about").tap("Go on with your try")
    expect(phone.cards).to_have_count(5)
    assert phone.code == club.daily(club.organiser)


def test_a_position_from_it_is_closed_to_a_member_until_they_have_played(server, new_phone):
    club = club_playing(server)
    asha, sean, _ = club.people
    code = finish(club, asha)
    sender = new_phone(asha).open(code)
    open_review(sender, 1)
    sender.tap("Send to a chat")
    expect(sender.button("To the table")).to_have_count(0)
    sender.tap("To the club")
    assert eventually(lambda: positions_in(club.read())) == [at(code, 0)]

    phone = new_phone(sean).visit(f"/c/{club.code}")
    phone.sees("Members can see it once they have played it.")
    expect(phone.page.locator(".card")).to_have_count(0)
    finish(club, sean)
    expect(phone.page.locator(".daily-rows")).to_contain_text("Asha")
    phone.tap("Open the review at this move")
    is_at(phone, 1)


def test_once_its_day_is_over_it_is_open_to_all_and_there_is_a_new_one(tmp_path, new_phone):
    (shift := tmp_path / "shift").write_text("0")
    with Server(tmp_path, prepare=partial(shift_clock, shift)) as server:
        club = club_playing(server)
        asha, sean, _ = club.people
        finish(club, asha)
        club.daily(sean)
        (later := tmp_path / "later").write_text("86400")
        later.replace(shift)
        phone = new_phone(sean, server=server).visit(f"/c/{club.code}")
        phone.sees("Your try was not finished that day")
        phone.page.locator(".daily-rows button", has_text="Asha").tap()
        expect(phone.page.locator(".open-cards .card")).to_have_count(10)
        phone.close_sheet()
        phone.tap("Today’s deal", "Play today’s deal")
        expect(phone.cards).to_have_count(5)
        assert club.today(sean)["finished"] == []


def test_a_club_takes_its_founders_zone_and_an_organiser_can_change_it(server, new_phone):
    asha = server.guest("Asha")
    phone = new_phone(asha, timezone_id="Asia/Kolkata", **SMALL).visit("/c")
    phone.page.get_by_label("Club name").fill("Cousins")
    phone.give_name("Asha")
    phone.page.get_by_label("Club name").press("Enter")
    phone.page.wait_for_url("**/c/*")
    path = f"/clubs/{phone.page.url.rpartition('/')[2]}"
    assert asha.get(path)["zone"] in ("Asia/Kolkata", "Asia/Calcutta")
    phone.tap("Menu", "Club settings")
    phone.page.get_by_label("Time zone").select_option(label="America/New York")
    assert_accessible(phone)
    phone.tap("Save")
    eventually(lambda: asha.get(path)["zone"] == "America/New_York")
    phone.tap("Today’s deal")
    phone.sees("The day ends at midnight in America/New York.")
    asha.request("POST", f"{path}/daily").raise_for_status()
    phone.sees("Open until")
    expect(phone.page.get_by_text("The day ends at midnight")).to_have_count(0)
