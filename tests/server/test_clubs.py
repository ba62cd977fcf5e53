"""Clubs through the API, on both stores: members, keys, and their tables."""

import csv
import json

import icalendar
import pytest

from tests.harness.client import Socket, command, play
from tests.harness.clubs import SHORT_MATCH, Club
from tests.harness.processes import Server, twenties
from tests.harness.waiting import eventually
from twenties_engine.record import read_record


def socket_to(club, guest, query=""):
    return Socket(f"ws://127.0.0.1:{guest.server.port}/api/v1{club.path}/ws{query}", guest.headers)


def test_a_stranger_sees_the_name_and_a_name_makes_nobody_a_member(server):
    club, other = Club.on(server, people=2), server.guest("asha")
    club.enter(club.people[:1], club.people[1:])
    club.table(start=False)
    seen = club.read(other)
    assert (seen["name"], seen["me"]) == ("The Thomas cousins", None)
    assert seen["members"] == seen["tables"] == seen["events"] == []
    assert other.get(f"{club.path}/standings")["rows"] == other.get(f"{club.path}/results")["results"] == []
    assert (
        other.request("POST", "/tables", json={"game": "25", "club": club.code}).json()["code"]
        == "not_member"
    )
    assert other.request("POST", f"{club.path}/keys", json={}).json()["code"] == "not_member"
    club.join(other)
    assert [it["name"] for it in club.read(other)["members"]] == ["Asha", "Seán", "asha 2"]
    assert [(it["code"], it["name"]) for it in other.get("/me")["clubs"]] == [
        (club.code, "The Thomas cousins")
    ]


def test_a_repeat_makes_one_club_and_its_code_is_no_tables(server):
    asha = server.guest("Asha")
    codes = {
        asha.request("POST", "/clubs", json={"name": "Ours", "id": "1"}).json()["code"] for _ in range(2)
    }
    (code,) = codes
    assert asha.request("GET", f"/tables/{code.lower()}").json()["values"] == {"code": code, "kind": "club"}
    assert asha.create(id="1") != code
    assert 'content="Ours"' in server.http.get(f"/c/{code}").text


@pytest.mark.both_stores
def test_the_page_is_live_over_a_socket_and_a_long_poll(server):
    club = Club.on(server, people=2)
    asha, sean = club.people
    with socket_to(club, sean) as socket:
        seq = socket.receive()["seq"]
        code = club.table([asha], start=False)
        assert socket.until(lambda it: it["tables"])["tables"][0]["code"] == code
        sean.do(code, "sit")
        socket.until(lambda it: it["tables"][0]["seats"][1])
        assert socket.send("edit_member", name="Seánie")["type"] == "ack"
    assert club.read(after=seq, wait=10)["events"][0] | {"at": 0} == {
        "seq": seq + 1,
        "game": "28",
        "at": 0,
        "by": None,
        "type": "table_opened",
        "code": code,
    }


def test_patches_leave_out_the_members_unless_they_change(server):
    club = Club.on(server, people=2)
    with socket_to(club, club.organiser, "?patches=on") as socket:
        assert socket.receive()["type"] == "update"
        club.do(club.organiser, "configure", closed=True)
        patch = json.loads(socket.connection.recv())
        assert patch.keys() - {"now", "reset"} == {"type", "seq", "tag", "events", "closed"}
        club.do(club.people[1], "remove_member")
        assert (
            json.loads(socket.connection.recv())["members"]
            == club.read()["members"]
            == club.read()["members"]
        )


def test_a_key_links_a_device_however_it_is_typed_until_it_is_replaced(server):
    club = Club.on(server, people=2)
    sean, key = club.people[1], club.key(club.people[1])
    in_hindi = key.translate(str.maketrans("0123456789", "०१२३४५६७८९"))
    for typed in (f" {key.replace('-', ' ')}\n", in_hindi, f"http://old.test/c/{club.code}#key={key}"):
        club.do(phone := server.guest("New"), "link", key=typed)
        assert club.id_of(phone) == club.id_of(sean)
    assert [it["how"] for it in club.read(sean)["devices"]] == ["key", "key", "key", "joined"]
    newer = club.key(club.organiser, member=club.id_of(sean))
    assert club.refused(server.guest("Late"), "link", key=key) == "bad_key"
    assert (
        sean.request("POST", f"{club.path}/keys", json={"member": club.id_of(club.organiser)}).status_code
        == 403
    )
    stored = b"".join(it.read_bytes() for it in server.folder.rglob("*") if it.is_file()).decode(
        errors="ignore"
    )
    everything = stored + json.dumps(club.read(sean))
    assert not [it for it in (key, newer) if it in everything or it.replace("-", "") in everything]


@pytest.mark.both_stores
def test_any_device_holds_the_seat_and_a_dropped_one_has_lost_it_by_the_ack(server):
    club = Club.on(server)
    sean, code = club.people[1], club.table()
    tablet, hand = club.second_device(sean), sean.read(code)["you"]["hand"]
    with tablet.socket(code) as socket:
        assert socket.receive()["you"]["hand"] == sean.read(code)["you"]["hand"] == hand
        club.do(sean, "drop", device=tablet.id)
        assert tablet.read(code)["you"] is None
        socket.until(lambda update: update["you"] is None)
    club.do(tablet, "link", key=club.key(club.people[2]))
    assert tablet.read(code)["you"] is None  # it has seen another hand of this deal


def test_a_visitor_plays_but_is_never_told_the_clubs_code(server):
    club, visitor = Club.on(server, people=3), server.guest("Jose")
    code = club.play([*club.people, visitor])
    paths = [f"/tables/{code}{it}" for it in ("", "/club", "/sheet", "/invitation", "/record")] + ["/me"]
    assert not [path for path in paths if club.code in visitor.request("GET", path).text]
    assert club.organiser.get(f"/tables/{code}/club")["code"] == club.code
    assert club.results()[0]["sides"][1][1] is None
    assert {name: played for name, (played, _) in club.record().items()} == {"Asha": 1, "Seán": 1, "Meera": 1}


def test_a_ticket_moves_a_seat_and_no_membership(server):
    club, friend = Club.on(server), server.guest("Jose")
    code = club.table()
    url = club.people[1].request("POST", f"/tables/{code}/tickets", json={}).json()["url"]
    friend.do(code, "redeem", ticket=url.partition("ticket=")[2].partition("&")[0])
    assert friend.read(code)["you"]["seat"] == 1
    assert club.people[1].read(code)["you"] is None
    assert club.id_of(friend) is friend.get(f"/tables/{code}/club")["code"] is None


def test_two_seated_members_cannot_be_merged(server):
    club = Club.on(server, people=2)
    asha, sean = club.people
    code, pair = club.table(start=False), {"member": club.id_of(sean), "into": club.id_of(asha)}
    assert club.refused(asha, "merge", **pair) == "both_seated"
    sean.do(code, "stand")
    club.do(asha, "merge", **pair)
    assert sean.read(code)["you"]["seat"] == 0


def test_a_member_with_no_phone_plays_on_anothers_and_a_bot_spoils_a_result(server):
    club = Club.on(server, people=3)
    asha = club.organiser
    club.play()
    assert club.results()[0]["bots"]
    assert club.record() == {}
    club.do(asha, "add_member", name="Granny")
    code = club.table(start=False)
    (granny,) = asha.get(f"/tables/{code}/club")["phoneless"]
    assert asha.refused(code, "share", name="x", member=club.id_of(club.people[1])) == "no_such_person"
    asha.do(code, "share", name="x", member=granny["id"])
    asha.do(code, "start")
    while (update := asha.read(code))["table"]["status"] == "playing":
        for guest in club.people:
            if legal := guest.read(code)["you"]["legal"]:
                guest.do(code, "move", move="pass" if "pass" in legal else legal[0])
    assert update["table"]["seats"][3]["name"] == "Granny"
    assert eventually(club.record)["Granny"][0] == 1


@pytest.mark.both_stores
def test_a_club_made_from_a_table_has_its_people_its_tally_and_the_match_in_play(server):
    code, people = server.table(rules={"target": 1}, kunukku=True)
    asha, body = people[0], {"name": "Fridays", "table": code, "id": "1"}
    play(code, people)
    wins = {it["name"]: (1, it.get("wins", 0)) for it in asha.read(code)["table"]["people"].values()}
    asha.do(code, "rematch")
    assert people[1].request("POST", "/clubs", json=body).json()["code"] == "not_host"
    club = Club(asha.request("POST", "/clubs", json=body).json()["code"], people)
    assert asha.request("POST", "/clubs", json=body).json()["code"] == club.code
    assert asha.request("POST", "/clubs", json=body | {"id": "2"}).json()["code"] == "has_a_club"
    assert club.record() == wins
    assert all(map(club.id_of, people))
    assert club.read()["usual"] == {**SHORT_MATCH, "kunukku": True}
    play(code, people)
    eventually(lambda: {played for played, _ in club.record().values()} == {2})
    assert all(it["contracts"] for it in club.results())
    assert sum(club.get(f"members/{club.id_of(it)}")["bids"] for it in people) >= 2


@pytest.mark.both_stores
def test_erasure_leaves_the_results_under_no_name_everywhere(server):
    club = Club.on(server)
    club.do(club.organiser, "edit_member", name="Wilhelmina")
    code = club.play()
    club.second_device(club.organiser).request("DELETE", "/me")
    club.people.pop(0)
    assert club.record().keys() == {"Someone", "Seán", "Meera", "Niamh"}
    assert "Wilhelmina" not in json.dumps([club.read(), club.organiser.read(code)])
    assert club.read()["members"][0]["organiser"]


@pytest.mark.parametrize("dropped", ["the newcomer", "the lost phone"])
def test_a_device_let_in_by_an_organiser_neither_erases_nor_removes_a_member_who_has_her_own(server, dropped):
    club = Club.on(server, people=2)
    asha, sean = club.people
    club.do(other := server.guest("Seán"), "link", key=club.key(asha, member=club.id_of(sean)))
    assert club.refused(other, "remove_member") == "unconfirmed"
    for query in ("", "?everyone=on"):
        assert other.request("DELETE", "/me" + query).json()["code"] == "unconfirmed"
    assert club.id_of(other) == club.id_of(sean)

    club.do(other, "drop", device=(other if dropped == "the newcomer" else sean).id)
    other.request("DELETE", "/me").raise_for_status()
    assert [it["name"] for it in club.read()["members"]] == ["Asha", "Seán"][
        : 1 + (dropped == "the newcomer")
    ]


def test_results_are_listed_by_when_they_were_played_and_can_be_found_by_their_players(server):
    club = Club.on(server, people=3)
    asha, sean, meera = club.people
    now, sides = club.read()["now"], [[club.id_of(asha)], [club.id_of(sean)]]
    for number in range(51):
        club.do(asha, "enter_result", game="25", sides=sides, winner=0, at=now - number * 7 % 51 * 60_000)
    club.enter([meera], [sean], at=now - 10**9)
    times = [it["at"] for it in club.results()]
    assert (times, len(set(times))) == (sorted(times, reverse=True), 52)
    met = club.get("results", member=[club.id_of(sean), club.id_of(meera)])
    assert ([it["number"] for it in met["results"]], met["more"]) == ([52], False)


def test_a_hint_in_a_match_that_counts_needs_everyones_leave_and_is_told(server):
    club = Club.on(server)
    code = club.table()
    mover = next(it for it in club.people if it.read(code)["you"]["legal"])
    assert mover.request("GET", f"/tables/{code}/hint").json()["code"] == "hints_not_agreed"
    ask = mover.do(code, "ask_hints")["seq"]
    for other in club.people:
        if other is not mover:
            other.do(code, "answer", ask=ask, allow=True)
    assert mover.get(f"/tables/{code}/hint") == mover.get(f"/tables/{code}/hint")
    told = [it for it in club.organiser.history(code) if it["type"] == "hinted"]
    assert [it["person"] for it in told] == [mover.read(code)["me"]]


def test_the_files_open_in_a_spreadsheet_and_a_calendar(server):
    club = Club.on(server, people=2, name="Ours;\nEND:VEVENT")
    asha = club.organiser
    club.do(asha, "edit_member", name='=1+1;"x"')
    club.enter(club.people[:1], club.people[1:])
    file = asha.request("GET", f"{club.path}/standings.csv").content
    assert file.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(file.decode("utf-8-sig").splitlines())
    assert [(it["name"], it["won"]) for it in rows] == [('\'=1+1;"x"', "1"), ("Seán", "0")]
    assert file.decode().splitlines()[-1] == '2,"Seán",1,0,984,"provisional"'
    irish = ["áit", "ainm", "imeartha", "buaite", "rátáil", "sealadach", "Duine éigin"]
    file = asha.request("GET", f"{club.path}/standings.csv", params={"words": irish}).content
    headings, _, last = csv.reader(file.decode("utf-8-sig").splitlines())
    assert (headings, last[-1]) == (irish[:-1], "sealadach")
    assert asha.request("GET", f"{club.path}/standings.csv", params={"words": "one"}).status_code == 400

    assert asha.request("GET", f"{club.path}/evening.ics").json()["code"] == "no_evening"
    club.do(asha, "configure", evening={"starts": "2020-10-02T20:00", "zone": "Europe/Dublin"})
    calendar = icalendar.Calendar.from_ical(asha.request("GET", f"{club.path}/evening.ics").content)
    (event,) = calendar.events
    assert event.start.timestamp() * 1000 == club.read()["next_evening"]
    assert (event.start.strftime("%A %H:%M"), event["summary"]) == ("Friday 20:00", "Ours; END:VEVENT")
    assert (event["rrule"]["freq"], len(calendar.timezones)) == (["WEEKLY"], 1)


@pytest.mark.both_stores
def test_the_host_recovers_an_organiser_with_a_link_that_works_once(server):
    club = Club.on(server, people=2)
    key = club.key(club.organiser)
    assert club.code in twenties("tables", *server.store_flags).stdout
    (line,) = [
        it for it in twenties("recover", club.code, *server.store_flags).stdout.splitlines() if "#" in it
    ]
    assert line.startswith("Asha (organiser)")
    club.do(phone := server.guest("New"), "link", key=line)
    assert club.id_of(phone) == club.id_of(club.organiser)
    assert club.refused(server.guest("Again"), "link", key=line) == "bad_key"
    club.do(server.guest("Own"), "link", key=key)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guarded"), "--create-secret", "open sesame", rate_limits=True) as it:
        yield it


def test_the_secret_guards_clubs_and_wrong_keys_are_limited_on_requests_and_sockets(guarded):
    asha, body = guarded.guest("Asha"), {"name": "Ours"}
    assert asha.request("POST", "/clubs", json=body).json()["code"] == "secret_needed"
    club = Club(asha.request("POST", "/clubs", json=body | {"secret": "Open Sesame"}).json()["code"], [asha])
    key = club.key(asha)
    for _ in range(40):  # a right key costs nothing
        club.do(asha, "link", key=key)
    answers = [club.refused(guarded.guest("Typo"), "link", key=str(it)) for it in range(31)]
    assert answers == ["bad_key"] * 30 + ["rate_limited"]
    with socket_to(club, guarded.guest("Typo")) as socket:
        assert socket.send_raw(json.dumps(command("link", key=key)))["code"] == "rate_limited"


def test_only_members_read_the_invitation_and_a_visitor_asks_from_the_table(server):
    club, visitor = Club.on(server, people=1), server.guest("Jose")
    assert visitor.request("GET", f"{club.path}/invitation").json()["code"] == "not_member"
    code = club.table([club.organiser, visitor])
    answer = visitor.request("POST", f"/tables/{code}/club", json={"id": "1", "type": "ask", "new": True})
    told = visitor.request("GET", f"/tables/{code}/club")
    assert (answer.json()["type"], told.json()["asking"], club.code in told.text) == ("ack", "waiting", False)
    assert [it["asks"] for it in club.organiser.get("/me")["clubs"]] == [1]
    club.do(club.organiser, "answer", ask=club.read()["asks"][0]["id"], allow=True)
    assert visitor.get(f"/tables/{code}/club")["code"] == club.code
    update = visitor.read(code)
    assert "visitor" not in update["table"]["people"][update["me"]]
    assert update["you"]["hand"]


def test_a_match_ended_by_last_deal_counts_with_plain_scores_and_its_record_says_so(server):
    club = Club.on(server, people=2)
    asha, sean = club.people
    code = asha.create("56", players=4, pace="instant", club=club.code)
    sean.do(code, "sit")
    asha.do(code, "start", fill="steady")
    asha.do(code, "last_deal")
    sean.do(code, "answer", ask=sean.read(code)["table"]["asks"][0]["id"], allow=True)
    play(code, club.people)
    (result,) = eventually(club.results)
    assert (sum(result["scores"]), result["scores"][result["winner"]] > 0) == (0, True)
    (deal,) = read_record(asha.request("GET", f"/tables/{code}/record").text).deals
    assert deal.last_deal_at is not None
