"""The installed app with no network. `localhost` stands in for https."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.test_install import controlled
from tests.browser.test_shared_phone import with_nana
from tests.browser.test_teaching import assert_accessible, turns_in
from tests.harness.chats import Chat
from tests.harness.client import on_turn
from tests.harness.drives import PAIRS, Drive
from twenties.teaching.lessons import SCRIPTS

KINDS = pytest.mark.parametrize("kind", ["tables", "clubs"])
STORED = "Object.values(localStorage).join('\\n')"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; )
        try { localStorage[count++] = "x".repeat(size); } catch { size /= 2; }
}"""


@pytest.fixture
def installed(new_phone, wifi):
    def make(guest=None, **options):
        phone = new_phone(guest, server=wifi, host="localhost", **options).visit()
        controlled(phone.page)
        return phone

    return make


def page_of(chat):
    return f"/{chat.kind[0]}/{chat.code}"


def until_kept(phone, code, test):
    """Waits until `test`, in JavaScript, holds of the chat's `copy` and of all that is `stored`."""
    phone.page.wait_for_function(f"""() => {{
        const [copy, stored] = [JSON.parse(localStorage["twenties.copy.{code}"] ?? "null"), {STORED}];
        return {test};
    }}""")


def until_kept_after(phone, code, change, test):
    """The change is made while the app is closed, and it then opens on another page."""
    phone.page.goto("about:blank")
    change()
    until_kept(phone.visit("/learn/25"), code, test)


def read(phone, chat):
    """Opens a chat, and waits until the phone has kept it and its line."""
    phone.visit(page_of(chat)).is_linked_by("socket")
    is_listed = f"(localStorage['twenties.{chat.kind}'] ?? '').includes('{chat.code}')"
    until_kept(phone, chat.code, f"copy?.tag && {is_listed}")


def start_cold(phone, path="/"):
    phone.page.close()
    phone.page = phone.new_tab()
    return phone.visit(path)


def test_the_games_and_every_lesson_are_there_though_never_opened(installed, wifi):
    phone = installed()
    wifi.cut()
    start_cold(phone).sees("You are offline")
    expect(phone.page.locator(".game-button")).to_have_count(len(wifi.http.get("/api/v1/games").json()))
    phone.tap("Twenty-Eight")
    phone.sees("a table needs the network")

    phone.page.clock.install()
    phone.visit("/learn/25").sees("First to 25 wins")
    for _, move in turns_in(phone, "25", lambda: phone.tap("Go on")):
        phone.make(move)
    phone.tap("Play a real game against bots")
    phone.sees("The server cannot be reached")

    phone.preferring(language="hi")
    for game in SCRIPTS:
        phone.visit().page.locator(f'a[href="/learn/{game}"]').tap()
        expect(phone.page.locator(".message .words").first).to_contain_text(re.compile("[\u0900-\u097f]"))


@KINDS
def test_a_chat_shows_as_last_known_takes_a_message_and_goes_live(server, wifi, installed, kind):
    chat = Chat.on(server, kind)
    asha, sean, _ = chat.people
    for number in range(60):
        chat.say(chat.people[number % 3], f"line {number}.")
    phone = installed(asha, width=320, height=568)
    read(phone, chat)
    chat.say(sean, "Tea at nine")
    until_kept(phone, chat.code, "stored.split('Tea at nine').length > 2")
    wifi.cut()

    start_cold(phone).sees("Seán: Tea at nine")
    phone.page.locator(f'a[href="{page_of(chat)}"]').tap()
    phone.sees("You are offline. What you write is sent when you are back.")
    expect(phone.page.locator(".message")).to_have_count(50)
    phone.type("I will bring scones")
    phone.page.reload()
    phone.sees("I will bring scones")
    phone.sees("Tea at nine")
    assert_accessible(phone)
    phone.composer.fill("and jam")

    wifi.restore()
    phone.is_linked_by("socket")
    expect(phone.page.get_by_label("Sending")).to_have_count(0)
    assert [it.get("text") for it in chat.history()].count("I will bring scones") == 1
    expect(phone.composer).to_have_value("and jam")


def test_no_card_is_kept_and_no_move_is_offered_or_posted(server, wifi, installed):
    code, guests = server.table("25", people=3, players=3, rules={"rob": "off"})
    chat = Chat("tables", code, guests)
    chat.say(guests[0], "Good luck")
    leader, update = on_turn(code, guests)
    leader.do(code, "move", move=update["you"]["legal"][0])
    guest, update = on_turn(code, guests)
    phone = installed(guest)
    phone.sees("Your turn")
    read(phone, chat)
    assert not re.findall(r'"[2-9TJQKA][CDHS]"', phone.page.evaluate(STORED))
    wifi.cut()

    start_cold(phone).sees("A deal was being played")
    expect(phone.page.locator(".your-turn")).to_have_count(0)
    phone.visit(f"/t/{code}").sees("Good luck")
    expect(phone.cards).to_have_count(0)
    for line in (f"/{update['you']['legal'][0]}", update["you"]["legal"][0]):
        phone.type(line)
        phone.sees("Moves and commands need the network")
        expect(phone.composer).to_have_value(line)
    assert not [key for key in phone.page.evaluate("Object.keys(localStorage)") if "outbox" in key]
    wifi.restore()
    expect(phone.cards).to_have_count(5)


def test_a_shared_phone_asks_who_is_writing(server, wifi, installed):
    code, asha, sean = with_nana(server, start=False)
    phone = installed(asha)
    read(phone, Chat("tables", code, [asha]))
    wifi.cut()
    start_cold(phone, f"/t/{code}").tap("I am Nana")
    phone.type("Back soon")
    wifi.restore()
    heard = sean.until(code, lambda it: any(event["type"] == "said" for event in it["events"]))
    assert heard["table"]["people"][heard["events"][-1]["by"]]["name"] == "Nana"


@KINDS
def test_what_is_taken_back_leaves_a_chat_that_is_not_opened(server, new_phone, kind):
    chat = Chat.on(server, kind)
    asha, sean, meera = chat.people
    chat.say(asha, "harmless")
    chat.say(meera, "private")
    said = chat.say(sean, "regrettable")
    phone = new_phone(sean)
    read(phone, chat)
    after = partial(until_kept_after, phone, chat.code)
    stays = "stored.includes('harmless') && copy.tag"
    after(lambda: chat.do(sean, "delete_message", message=said), f"{stays} && !/regrettable/.test(stored)")
    after(lambda: meera.request("DELETE", "/me"), f"{stays} && !/Meera|private/.test(stored)")
    after(lambda: chat.do(asha, "delete"), f"!copy && !/harmless|{chat.code}/.test(stored)")


def test_a_desks_copy_follows_a_drive_that_is_not_opened(server, new_phone):
    drive = Drive(server, 3)
    bridie = drive.give_phone(1)
    phone = new_phone(drive.desk).visit(f"/d/{drive.code.lower()}")
    until_kept(phone, drive.code, "/Bridie/.test(stored)")
    after = partial(until_kept_after, phone, drive.code)
    after(lambda: bridie.request("DELETE", "/me"), "/Tom/.test(stored) && !/Bridie/.test(stored)")
    after(lambda: drive.do("delete"), "!/Tom/.test(stored)")


def test_a_message_deleted_in_the_open_chat_leaves_its_last_line(server, new_phone):
    chat = Chat.on(server, "clubs")
    asha, sean, _ = chat.people
    said = chat.say(sean, "regrettable")
    read(phone := new_phone(asha), chat)
    chat.do(sean, "delete_message", message=said)
    until_kept(phone, chat.code, "copy && !/regrettable/.test(stored)")


@KINDS
def test_a_removal_or_a_dropped_device_takes_the_copy_once_back_online(server, wifi, installed, kind):
    chat = Chat.on(server, kind)
    asha, sean, _ = chat.people
    device = chat.club.second_device(sean) if kind == "clubs" else sean
    chat.say(asha, "among ourselves")
    read(phone := installed(device), chat)
    wifi.cut()
    start_cold(phone, "/d/KWRTPL").sees("The server cannot be reached")
    if kind == "clubs":
        chat.do(sean, "drop", device=device.id)
    else:
        chat.do(asha, "remove", person=chat.read(sean)["me"])
    wifi.restore()
    until_kept(phone, chat.code, "!copy && !/among ourselves/.test(stored)")


def test_copies_are_few_and_give_way_to_the_outbox(server, wifi, installed):
    asha = server.guest("Asha")
    chats = [Chat("tables", asha.create(game="25", players=3), [asha]) for _ in range(13)]
    chats[1].say(asha, "long " * 80)
    phone = installed(asha)
    for chat in chats:
        read(phone, chat)
    kept = [key for key in phone.page.evaluate("Object.keys(localStorage)") if ".copy." in key]
    assert sorted(kept) == sorted(f"twenties.copy.{it.code}" for it in chats[1:])

    wifi.cut()
    start_cold(phone, page_of(chats[-1])).sees("What you write is sent")
    phone.page.evaluate(FILL_STORAGE)
    phone.type("room for this")
    assert "room for this" in phone.page.evaluate(f"localStorage['twenties.outbox.{chats[-1].code}.table']")


def test_no_page_is_blank_and_each_has_a_way_on(server, wifi, installed):
    chat = Chat.on(server, "clubs")
    asha, club = chat.people[0], page_of(chat)
    drive = asha.request("POST", "/drives", json=PAIRS).json()["code"]
    read(phone := installed(asha, width=320, height=568), chat)
    wifi.cut()
    unreached = "The server cannot be reached"
    pages = {
        **dict.fromkeys(["/t/KWRTPL", "/c/KWRTPL"], "You are offline"),
        **{
            f"{club}/{it}": "Read the chat"
            for it in ("about", "members", "members/1", "standings", "results", "daily", "log")
        },
        **dict.fromkeys(
            [f"/d/{drive}", f"/d/{drive}/print", f"/d?like={drive}", "/t/KWRTPL/club"], unreached
        ),
        "/learn/poker": unreached,
        "/c": "Club name",
        "/d": "Twenty-Eight",
        "/host": "Go to the home page",
    }
    for path, words in pages.items():
        start_cold(phone, path).sees(words)
        assert phone.overflowing() == []
        phone.page.locator('a[href="/"]').last.tap()
        phone.sees("The Thomas cousins")
    start_cold(phone, "/no/such/page").sees("The Thomas cousins")

    start_cold(phone, "/tv").sees(unreached)
    for path in ("/t/KWRTPL/screen", f"/d/{drive}/screen"):
        start_cold(phone, path).sees(unreached)
        phone.tap(re.compile("English"), re.compile("another"))
        phone.sees("Show your table on this screen")
    wifi.restore()
    expect(phone.page.locator(".pin")).to_have_attribute("data-pin", re.compile(r"\d{6}"))


def test_a_page_that_opens_on_silent_wifi_leaves_no_request_hanging(wifi, installed):
    phone = installed()
    wifi.silence()
    with phone.context.expect_event(
        "requestfailed", lambda it: it.service_worker and it.url.endswith("/learn/25")
    ):
        start_cold(phone, "/learn/25")
