"""A night in a hall: the desk on a phone, the board on a TV, a player's phone, and paper."""

import re

from playwright.sync_api import expect

from tests.browser.access import small_targets, violations
from tests.browser.tv import Tv
from tests.browser.wifi import Wifi
from tests.harness.clubs import Club
from tests.harness.drives import Drive, play_to_the_end
from tests.harness.processes import Server

LIST = "Friday drive\n1. Bridie & Tom\n2. Nora & Jim\n3. Kay and Des\n4. Rose & Con\n5. Ann / Joe"


def is_usable(phone):
    assert (violations(phone.page), small_targets(phone.page), phone.overflowing()) == ([], [], [])


def desk_of(new_phone, drive, guest=None, **options):
    phone = new_phone(guest or drive.desk, **options).visit(f"/d/{drive.code}")
    phone.is_linked_by("socket")
    return phone


def winner_buttons(desk, table):
    return desk.page.locator(f"#table-{table} .winners button")


def test_a_night_of_three_rounds_with_cards_and_phones_a_late_pair_a_correction_and_a_restart(
    new_phone, tmp_path
):
    with Server(tmp_path) as server:
        last_week = Drive(server, game="28", players=4, rules={"target": 1}, title="Friday", prizes=["A ham"])
        desk = desk_of(new_phone, last_week, server=server)
        desk.tap("Menu")
        desk.page.get_by_role("link", name="Same again").tap()
        expect(desk.page.get_by_label("Name of the drive")).to_have_value("Friday")
        desk.sees("Twenty-Eight")
        is_usable(desk)
        desk.tap("Open the desk")
        desk.page.wait_for_url("**/d/*")
        drive = Drive(server, organiser=last_week.desk, code=desk.page.url[-6:])

        tv = Tv(new_phone, server=server).visit("/tv")
        desk.tap("Menu", "Hall board on a TV")
        desk.page.get_by_label("Code on the TV").fill(tv.pin())
        desk.tap("Send", "Paste or upload a list")
        desk.page.get_by_label("One entry a row").fill(LIST)
        desk.tap("Read the list")
        desk.sees("a title or a note")
        desk.tap("Enter these (5)")

        mary = new_phone(server=server, width=320, height=568).visit(tv.scan().removeprefix(tv.device.origin))
        mary.give_name("Mary")
        mary.page.get_by_label("Partner’s name").fill("Pat")
        mary.tap("Enter")
        tv.sees("Mary & Pat")
        is_usable(desk)
        desk.tap("Draw the first game")
        (at_phones,) = (
            it["number"] for it in drive.until(lambda it: it["round"])["tables"] if 6 in it["entries"]
        )
        mary.sees(f"Game 1: go to table {at_phones}, with Pat")
        is_usable(mary)

        desk.page.locator(f"#table-{at_phones}").get_by_label("Phones").tap()
        expect(mary.cards).to_have_count(4)
        mary.sees(f"Game 1: go to table {at_phones}, with Pat")
        table, guest = mary.code, mary.guest_on(server)
        with_cards = [number for number in (1, 2, 3) if number != at_phones]
        for number in with_cards:
            winner_buttons(desk, number).first.tap()
        tv.sees(f"Waiting for table {at_phones}")
        is_usable(desk)
        assert tv.violations() == []
        others = [drive.give_phone(player) for player in players_at(drive, at_phones) if player != 11]
        for other in others:
            other.until(table, lambda update: update["you"])
            other.send(table, "come_back")
        play_to_the_end(table, [guest, *others])
        tv.sees("All results are in")

        desk.tap("Door")
        desk.page.get_by_label("Player 1").fill("Peig")
        desk.page.get_by_label("Player 2").fill("Seán")
        desk.tap("Enter", "Tables")
        drive.do("set_table", table=at_phones, phones=False)
        desk.tap("Start game 2")
        mary.sees(re.compile("^Game 2: (go to table|you sit)"))
        second = drive.read()["tables"]
        assert any(7 in it["entries"] for it in second)

        server.kill()
        for number in (1, 2, 3):
            winner_buttons(desk, number).last.tap()
        desk.sees("Kept on this phone, to send later: 3")
        server.start()
        desk.page.reload()
        tv.sees("All results are in")

        desk.page.get_by_label("Results of").select_option(label="Game 1")
        first = drive.desk.get(f"{drive.path}/rounds")["rounds"][0][with_cards[0] - 1]
        before = drive.wins()
        winner_buttons(desk, with_cards[0]).last.tap()
        drive.until(lambda _: drive.wins()[first["entries"][1]] == before[first["entries"][1]] + 1)
        assert [it["entries"] for it in drive.read()["tables"]] == [it["entries"] for it in second]

        desk.page.get_by_label("Results of").select_option(label="Game 2")
        desk.tap("Start game 3")
        desk.sees("Game 3 of 3")
        for number in (1, 2, 3):
            winner_buttons(desk, number).first.tap()
        desk.tap("Finish and show the prizes")
        tv.sees("A ham")
        mary.sees(f"Won {drive.wins()[6]} of")
        assert sum(drive.wins().values()) == 9
        is_usable(desk)


def players_at(drive, table):
    update = drive.read()
    entries = update["tables"][table - 1]["entries"]
    return [player for it in update["entries"] if it["id"] in entries for player in it["players"]]


def test_two_helpers_who_disagree_across_a_drop_in_the_wifi_are_both_told(new_phone, server):
    drive = Drive(server, 3)
    drive.do("start")
    una = desk_of(new_phone, drive)
    with Wifi(server) as wifi:
        ben = new_phone(server=wifi).visit(f"/d/{drive.code}")
        ben.give_name("Ben")
        ben.visit(f"/d/{drive.code}#key={drive.new_key()['key']}")
        expect(ben.page.get_by_label("The desk’s key")).not_to_have_value("")
        ben.tap("Help at the desk")
        ben.sees("Still playing")
        expect(ben.page).to_have_url(re.compile(f"{drive.code}$"))
        wifi.cut()
        winner_buttons(ben, 1).last.tap()
        winner_buttons(una, 1).first.tap()
        drive.until(lambda update: update["tables"][0]["winner"])
        wifi.restore()
        ben.sees("Game 1: Una gave table 1 to")
        ben.tap(re.compile("^Use mine"))
        una.sees("Game 1: Ben changed your result for table 1.")
    expect(winner_buttons(una, 1).last).to_have_attribute("aria-pressed", "true")
    una.tap("Undo", "Use mine: Undo")
    drive.until(lambda update: update["tables"][0]["winner"] is None)


def test_a_player_finds_their_name_and_once_the_desk_allows_it_reports_a_result(new_phone, server):
    drive = Drive(server, 4, players=4)
    drive.do("start")
    desk, sean = desk_of(new_phone, drive), new_phone().visit(f"/{drive.code.lower()}")
    sean.give_name("SEAN and peig")
    sean.tap("Enter")
    sean.sees("SEAN is entered already")
    sean.tap("This is me", "Seán Peig")
    sean.sees(re.compile(r"Game 1: go to table \d, with Peig"))
    sean.tap("Ask the desk to link this phone")
    desk.tap("Answer", "Refuse")
    sean.sees("The desk said no")
    sean.tap("Ask the desk to link this phone")
    desk.tap(re.compile("^Door"), "Allow", "Tables")
    sean.tap("Peig & Seán")
    desk.sees("Peig & Seán reported a win for Peig & Seán")
    drive.give_phone(8)
    sean.sees("The desk has given your place to another phone")
    sean.tap("Ask for it back")
    desk.tap("Answer", "Allow")
    sean.sees("Who won?")
    drive.do("substitute", player=8, name="Kay")
    sean.sees("Entered already? Find your name")


def test_a_helper_at_a_table_answers_the_drive_and_the_club_and_an_empty_desk_is_taken(new_phone, server):
    club = Club.on(server, people=2)
    asha, sean = club.people
    drive = Drive(server, organiser=sean, club=club.code, players=4, phones=True)
    drive.do("enter", names=["Seán", "Asha"])
    drive.do("enter", names=["Kay", "Des"])
    drive.do("start")
    helper, organiser = new_phone(sean).open(drive.seat_of(sean)), new_phone(asha).visit(f"/d/{drive.code}")
    assert organiser.code == helper.code
    drive.do("claim", server.guest("Spare"), player=2)
    helper.tap("Answer")
    helper.sees("The new phone shows their cards from the next deal")
    helper.tap("Allow")
    organiser.sees("The desk has given your place to another phone too")
    organiser.tap("Take it back")
    drive.until(lambda update: not update["you"].get("lent"), asha)

    club.do(server.guest("Tom"), "ask", new=True)
    organiser.tap("Answer", "Allow")
    frames = []
    helper.page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    helper.tap("Menu", "Card drive")
    helper.is_linked_by("socket")
    helper.tap("Menu")
    club.do(asha, "remove_member", member=club.id_of(sean))
    helper.sees("This phone is no longer at the desk")
    assert any('"patch"' in it and '"desk":null' in it for it in frames)
    organiser.tap("Menu", "Card drive", "Take the desk")
    organiser.sees("Tap each table’s winners")


def test_each_kind_of_paper_takes_the_sheets_that_it_should(new_phone, server):
    drive = Drive(server, 42, rounds=20)
    drive.do("start")
    desk = new_phone(drive.desk).visit(f"/d/{drive.code}/print")
    for name, last, sheets in [
        ("Table numbers", ".qr >> nth=13", 7),
        ("Score cards", ".score-card >> nth=41", 7),
        ("First draw", "text=Table 14 >> nth=5", 2),
        ("Standings", "tr >> nth=42", 2),
    ]:
        desk.page.get_by_label(name).tap()
        expect(desk.page.locator(last)).to_be_attached()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", desk.page.pdf(format=paper))) == sheets, (name, paper)


def test_the_standings_on_a_players_phone_follow_a_correction_at_another_table(new_phone, server):
    drive = Drive(server, 4, players=4, rounds=1)
    drive.do("start")
    own, other = (it["entries"] for it in drive.read()["tables"])
    entries = {it["id"]: it for it in drive.read()["entries"]}
    phone = new_phone(drive.give_phone(entries[own[0]]["players"][0])).visit(f"/d/{drive.code}")

    def shows_wins(entry, wins):
        row = phone.page.get_by_role("row").filter(has_text=" & ".join(entries[entry]["names"]))
        expect(row.get_by_role("cell").nth(1)).to_have_text(str(wins))

    drive.do("result", round=1, table=1, winner=own[0])
    phone.tap("Standings")
    shows_wins(own[0], 1)
    drive.do("result", round=1, table=2, winner=other[0])
    shows_wins(other[0], 1)
    drive.do("next_round")
    phone.sees("Won 1 of 1")
    drive.do("result", round=1, table=2, winner=other[1])
    shows_wins(other[1], 1)
    shows_wins(other[0], 0)


def test_the_desk_is_asked_which_of_two_members_with_one_name_it_typed(new_phone, server):
    club = Club.on(server, people=1)
    marys = [server.guest("Mary") for _ in range(2)]
    for mary in marys:
        club.join(mary)
    drive = Drive(server, organiser=club.organiser, club=club.code, players=4)
    drive.do("enter", names=["mary", "Nora"])
    drive.do("enter", names=["Mary", "Des"], others=["Mary"])
    drive.do("start")
    drive.do("result", round=1, table=1, winner=1)
    desk = desk_of(new_phone, drive, width=320, height=568)
    desk.tap("Door", re.compile("Nora.*Several members have this name"))
    desk.sees("Mary 2")
    is_usable(desk)
    desk.tap("Mary 2")
    drive.until(lambda update: update["desk"]["could_be"] == {"3": [club.id_of(marys[0])]})
    drive.do("rename", player=3, name="Mary", member=None)
    assert drive.read()["desk"]["could_be"] == {}
    assert {it["name"]: it["won"] for it in club.get("standings")["rows"] if it["played"]} == {"Mary 2": 1}
