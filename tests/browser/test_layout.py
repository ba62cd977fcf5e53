from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.layout import GRID, faults_in_a_deal, look, name_of
from tests.harness.client import on_turn


@pytest.mark.parametrize("case", Random(1).sample(GRID, 3), ids=name_of)
def test_every_name_and_card_is_in_view_and_no_seat_moves(server, new_phone, case):
    assert faults_in_a_deal(server, new_phone, case) == []


@pytest.mark.parametrize("simple", [False, True])
def test_requests_move_no_seat_and_leave_the_hand_whole_and_can_be_folded_away(server, new_phone, simple):
    code, guests = server.table("110")
    me = on_turn(code, guests)[0]
    phone = new_phone(me, locale="ml").preferring(simple=simple).open(code)
    phone.page.wait_for_selector(".simple-top" if simple else ".table-top")
    seats, screens = {}, [(320, 568, 2), (375, 553, 1), (667, 320, 1), (553, 375, 1)]
    assert [it for screen in screens for it in look(phone, screen, seats, 5, None)] == []
    for seat in range(3):
        server.guest("Someone").do(code, "claim", seat=seat)
    expect(phone.page.locator(".overhead .offer")).to_have_count(3)
    for screen in screens:
        faults = look(phone, screen, seats, 5, None)
        assert [it for it in faults if "hand" in it or "moved" in it] == []
        expect(phone.page.locator('[data-move="pass"]')).to_be_in_viewport(ratio=1)
    phone.page.locator(".overhead > button").tap()
    expect(phone.page.locator(".overhead .offer").first).to_be_hidden()
