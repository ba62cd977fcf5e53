"""A family's club, on their phones."""

import re

from playwright.sync_api import expect

from tests.browser.access import small_targets, violations
from tests.browser.clipping import clipped
from tests.browser.phone import play_on
from tests.harness.client import play
from tests.harness.clubs import NAMES, SHORT_MATCH, Club
from tests.harness.processes import Server


def follow(phone, name):
    phone.page.get_by_role("link", name=name).first.tap()


def shared_link(phone):
    return phone.page.locator(".shared-link input").input_value()


def paste(phone, text):
    phone.visit().page.get_by_label("Table code").fill(text)
    phone.tap("Open")


def played(phone):
    return phone.page.locator(".club-table .who + td")


def save_key(phone, path):
    phone.tap("Save my key, in case I lose this phone", "Make a new key")
    with phone.page.expect_download() as saving:
        follow(phone, "Save the picture")
    saving.value.save_as(path)
    key = phone.page.locator(".club-key").inner_text()
    phone.close_sheet()
    return key


def play_an_evening(server, club, phones, first_moves_by_tapping):
    """The first opens a table from the club's page, and the others sit down there with one tap."""
    host, *others = phones
    host.tap("New table", "Open the table")
    table = host.code
    for phone in others:
        phone.tap("Sit down")
        assert phone.code == table
    guests = [phone.guest_on(server) for phone in phones]
    host.tap("Start the game")
    guests[0].until(table, lambda update: update["table"]["status"] == "playing")
    play_on(table, guests, phones, until=lambda update: update["table"]["step"] > first_moves_by_tapping)
    for phone in phones:
        phone.visit(f"/c/{club}/about")
    play(table, guests)


def test_two_fridays_with_a_new_address_and_a_new_phone(tmp_path, new_phone):
    with Server(tmp_path) as server:
        asha, *others = phones = [new_phone(server=server, host="first.test") for _ in range(4)]
        follow(asha.visit(), "Start a club")
        asha.page.get_by_label("Club name").fill("The Thomas cousins")
        asha.give_name("Asha")
        asha.tap("Start a club")
        asha.page.wait_for_url("**/c/*")
        code = asha.page.url.rpartition("/")[2]
        Club(code, []).do(asha.guest_on(server), "configure", usual=SHORT_MATCH)
        asha.tap("Invite")
        link = shared_link(asha)
        asha.close_sheet()
        for phone, name in zip(others, NAMES[1:], strict=False):
            paste(phone, link)
            phone.page.wait_for_url(f"**/c/{code}")
            if phone is others[0]:
                phone.page.reload()
            phone.tap("No, I am new")
            phone.give_name(name)
            phone.tap("Join the club")
        keys = [save_key(phone, tmp_path / f"{number}.png") for number, phone in enumerate(phones[:3])]
        play_an_evening(server, code, phones, first_moves_by_tapping=2)
        expect(played(asha)).to_have_text(["1"] * 4)

        server.kill()
        server.start()
        phones[3].context.close()
        phones[3] = new_phone(server=server, width=320)
        asked = []
        for phone in phones:
            phone.origin = f"http://second.test:{server.port}"
            phone.context.clear_cookies()  # a browser would not send them there anyway
            phone.page.on("request", lambda request: asked.append(request.url))
        asha, sean, meera, niamh = phones
        asha.visit(f"/c/{code}#key={keys[0]}").sees("4 members")
        paste(sean, code.lower())
        for phone in phones[2:]:
            phone.visit(f"/c/{code}")
        for phone in phones[1:]:
            phone.tap("Yes, I am a member")
        sean.page.get_by_label("Key", exact=True).fill(keys[1].replace("-", " "))
        sean.tap("Use the key")
        meera.page.get_by_label("Scan a picture of the key").set_input_files(tmp_path / "2.png")
        niamh.tap("Use the key")
        niamh.sees("That key does not work here")
        expect(niamh.page.get_by_label("Your name")).to_have_value("")
        niamh.give_name("niamh")
        niamh.tap("Ask to be let in")
        niamh.sees("You have asked")
        expect(niamh.page.get_by_text("That key does not work here")).to_have_count(0)
        asha.sees("This device will be unconfirmed. It can play as Niamh")
        asha.tap("Allow")
        niamh.sees("This device is unconfirmed")
        for phone in phones:
            phone.sees("4 members")
        play_an_evening(server, code, phones, first_moves_by_tapping=2)

        for phone in phones:
            expect(played(phone)).to_have_text(["2"] * 4)
        assert sorted(niamh.page.locator(".club-table bdi").all_inner_texts()) == sorted(NAMES[:4])
        assert not [url for url in [*asked, asha.page.url] if any(key in url for key in keys)]


def test_a_table_becomes_a_club_and_a_result_with_real_cards_is_entered_and_corrected(server, new_phone):
    code, people = server.table(people=2, start=False)
    phone = new_phone(people[0]).open(code)
    phone.tap("Menu", "Club and standings")
    phone.page.get_by_label("Club name").fill("Fridays")
    phone.tap("Start a club")
    phone.sees("2 seats free")
    follow(phone, "Fridays")
    phone.tap("Enter a result")
    phone.page.get_by_label("Sides").select_option(label="1 + 1")
    phone.tap("Save")
    phone.sees("Choose every player first.")
    for player, name in zip(phone.page.get_by_label("Player 1").all(), NAMES, strict=False):
        player.select_option(label=name)
    phone.tap("Save")
    phone.sees("Choose who won.")
    for score, typed in zip(phone.page.get_by_label("Score").all(), ("6", "-2"), strict=True):
        score.fill(typed)
    phone.tap("Save")
    phone.sees("Asha won Twenty-Eight")
    follow(phone, "All results")
    phone.tap("Correct the result")
    phone.page.get_by_label("Who won").select_option(label="2: Seán")
    phone.tap("Save")
    phone.sees("🏆 Seán")
    follow(phone, "Back")
    phone.sees("Seán won Twenty-Eight")
    follow(phone, "Fridays")
    expect(phone.page.locator(".club-table bdi")).to_have_text(["Seán", "Asha"])
    phone.tap("Menu", "Club log")
    phone.sees("Result #1 was corrected (by Asha)")
    follow(phone, "Back")
    phone.tap("Menu", "Members")
    phone.page.get_by_label("Someone who has no phone").fill("sean")
    phone.tap("Add")
    phone.sees("Seán is a member already")


def test_a_newcomer_with_a_replaced_invitation_asks_and_is_not_taken_for_a_namesake(server, new_phone):
    club = Club.on(server, people=2)
    sean = new_phone().visit(f"/c/{club.code}#invite={club.invite}")
    asha = new_phone(club.organiser).visit(f"/c/{club.code}")
    asha.tap("Menu", "Invite", "Replace the invitation")
    asha.sees("will have to ask to be let in")
    asha.tap("Replace the invitation")
    asha.sees("This is the new link")
    assert shared_link(asha).endswith(f"#invite={club.invite}")
    asha.close_sheet()
    asha.tap("Menu", "Club log")
    asha.sees("The invitation was replaced")
    sean.tap("No, I am new")
    sean.give_name("sean")
    sean.tap("Join the club")
    sean.sees("That invitation is an old one")
    asha.tap("Answer")
    asha.sees("There is a member called Seán already")
    asha.tap("Allow")
    sean.sees("3 members")
    club.key(club.second_device(club.organiser))
    follow(asha, "Back")
    asha.tap("Menu", "My devices")
    asha.button("Drop").first.tap()
    asha.sees("Your key was made on that device")


def test_a_kept_link_pasted_on_the_home_page_gives_the_seat(server, new_phone):
    code, (asha, *_) = server.table(people=4)
    link = asha.request("POST", f"/tables/{code}/tickets", json={"lasting": True}).json()["url"]
    hand = asha.read(code)["you"]["hand"]
    paste(phone := new_phone(), f"My seat: {link}.")
    expect(phone.cards).to_have_count(len(hand))


def test_a_visitor_is_told_and_let_in_at_the_table_and_their_own_phone_confirms_it(server, new_phone):
    club = Club.on(server, people=2)
    code = club.table(club.people[:1], start=False)
    (guest := server.guest("sean")).do(code, "sit")
    asha, visitor = new_phone(club.organiser), new_phone(guest, width=320, height=568).open(code)
    visitor.sees("This game will not count for you in the club")
    visitor.tap("Come in", "Yes, I am a member", "Ask to be let in")
    visitor.sees("You have asked")
    asha.visit().page.get_by_role("link", name=re.compile("The Thomas cousins.*1 request")).wait_for()
    asha.open(code).sees("sean asks to come into the club")
    assert violations(asha.page) + small_targets(asha.page) + asha.overflowing() == []
    asha.tap("Answer", "Allow")
    visitor.sees("You are in the club now")
    expect(visitor.page.locator(".banner, [role=dialog]")).to_have_count(0)
    assert not any(it.get("visitor") for it in guest.read(code)["table"]["people"].values())

    sean = new_phone(club.people[1]).visit(f"/c/{club.code}/results")
    sean.tap("See", "It is mine")
    expect(sean.page.get_by_text("unconfirmed")).to_have_count(0)
    asha.visit(f"/c/{club.code}").tap("Menu", "My devices", "Drop")
    asha.sees("That device leaves the club")
    asha.tap("Drop")
    asha.sees("Make and save a key first")
    asha.tap("My key", "Make a new key")
    asha.sees("It is shown only now")


def test_a_phone_that_is_someone_else_in_a_club_is_told_whom_it_would_erase(server, new_phone):
    club = Club.on(server, people=2)
    phone = new_phone(club.second_device(club.people[1], "Mary")).visit()
    phone.tap("Phone settings", "Delete my name and messages")
    expect(phone.page.get_by_role("dialog")).to_contain_text(f"The Thomas cousins: {NAMES[1]}")


def test_every_page_fits_a_small_phone_in_the_longest_language_and_the_evening_is_local(server, new_phone):
    club = Club.on(server)
    club.enter(club.people[:2], club.people[2:])
    club.table(club.people[1:], start=False)
    club.do(server.guest("Meera"), "ask")
    club.do(club.organiser, "configure", evening={"starts": "2100-01-01T20:00", "zone": "Europe/Dublin"})
    phone = new_phone(club.organiser, width=320, height=2000, locale="ml-IN", timezone_id="Asia/Kolkata")
    pages = {
        "": "Niamh",
        "/about": "1:30",
        "/standings": "Niamh",
        "/results": "Niamh",
        "/members": "Niamh",
        "/log": "Niamh",
    }
    for page, text in (pages | {f"/members/{club.id_of(club.organiser)}": "Niamh"}).items():
        phone.visit(f"/c/{club.code}{page}").sees(text)
        assert violations(phone.page) + small_targets(phone.page) + clipped(phone) + phone.overflowing() == []
