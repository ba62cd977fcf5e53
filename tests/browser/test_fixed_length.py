"""Keeping a match short for whoever waits: a fixed number of deals, and calling last deal."""

from playwright.sync_api import expect

from tests.browser.tv import Tv
from tests.harness.client import play
from tests.harness.drives import Drive


def test_the_lobby_offers_a_fixed_length_once_someone_is_in_the_queue(server, new_phone):
    code, guests = server.table("56", start=False, pace="relaxed")
    host = new_phone(guests[0], width=320, height=568).open(code)
    expect(host.button("Start the game")).to_be_visible()
    expect(host.button("Play just 8 deals")).to_have_count(0)
    server.guest("Latha").do(code, "queue")
    expect(host.button("Play just 8 deals")).to_be_visible()
    guests[0].do(code, "configure", players=6)
    expect(host.page.get_by_text("Someone is waiting")).to_have_count(0)
    guests[0].do(code, "configure", players=4)
    host.tap("Play just 8 deals")
    host.sees("The best total after deal 8 wins.")
    expect(host.button("Play just 8 deals")).to_have_count(0)
    host.tap("Start the game")
    expect(host.page.locator(".fact-points")).to_contain_text("Us 0Them 0Deals left 8")
    assert host.overflowing() == []
    expect(Tv(new_phone).show(code).page.locator(".progress")).to_have_text("Deal 1 of 8")


def test_the_host_calls_last_deal_and_an_opponent_allows_it(server, new_phone):
    code, guests = server.table("56", pace="relaxed")
    host = new_phone(guests[0]).open(code)
    opponent = new_phone(guests[1]).preferring(simple=True).open(code)
    expect(host.page.locator(".fact-points")).to_contain_text("Us 12Them 12")
    host.type("/lastdeal")
    host.page.get_by_role("dialog").get_by_role("button", name="Call last deal").tap()
    opponent.sees("Asha asks to call last deal")
    opponent.tap("Allow")
    opponent.sees("Asha called last deal")
    expect(host.page.locator(".fact-points")).to_contain_text("Us 0Them 0Deals left 1")
    host.type("/rules")
    expect(host.page.locator(".in-force li").first).to_contain_text("Last deal")
    expect(host.page.locator(".in-force")).not_to_contain_text("no tables left")


def test_a_host_who_waits_in_the_queue_calls_last_deal(server, new_phone):
    code, (waiting, *guests) = server.table("56", pace="relaxed", start=False)
    waiting.do(code, "stand")
    server.guest("Latha").do(code, "sit")
    waiting.do(code, "start")
    waiting.do(code, "queue")
    host, player = new_phone(waiting).open(code), new_phone(guests[0]).open(code)
    host.type("/lastdeal")
    host.page.get_by_role("dialog").get_by_role("button", name="Call last deal").tap()
    host.sees("You have asked for last deal")
    player.tap("Allow")
    expect(player.button("Allow")).to_have_count(0)
    guests[1].do(code, "answer", ask=waiting.read(code)["table"]["asks"][0]["id"], allow=True)
    news = host.page.locator(".note", has_text="Asha called last deal")
    expect(news).to_be_visible()
    waiting.do(code, "abandon")
    expect(news).to_have_count(0)


def test_the_next_deal_is_counted_beside_its_button(server, new_phone):
    code, guests = server.table("56", pace="relaxed", rules={"deals": 3})
    play(code, guests, moves=4 + 32)
    expect(new_phone(guests[0]).open(code).page.locator(".offer", has_text="Next deal")).to_contain_text(
        "Next: deal 2 of 3"
    )


def test_a_drive_tells_those_with_real_cards_how_many_deals_to_play(server, new_phone):
    drive = Drive(server, entries=2, game="56", players=4, rules={"deals": 4})
    player = drive.give_phone(1)
    drive.do("start")
    new_phone(player).visit(f"/d/{drive.code}").sees("The best total after deal 4 wins.")
