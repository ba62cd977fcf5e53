"""The home page's lines, read marks, and searching."""

import pytest

from tests.harness.chats import Chat
from tests.harness.processes import Server
from twenties.protocol.clubs.limits import PAGE_MATCHES


def mark(chat, guest, read):
    return guest.request("PUT", f"/me{chat.path}", json={"read": read})


def test_a_line_has_the_last_message_as_it_stands_and_counts_others_unread_ones(chat):
    asha, sean, meera = chat.people
    chat.say(asha, "one")
    second, third = chat.say(sean, "two"), chat.say(meera, "three")
    chat.do(sean, "edit", message=second, text="two, again")
    chat.do(sean, "react", to=third, emoji="👍")
    assert (chat.line(asha)["last"]["text"], chat.line(asha)["unread"]) == ("three", 2)
    chat.do(meera, "delete", message=third)
    chat.do(asha, "set_alerts", alerts="nothing")
    line = chat.line(asha)
    assert (line["last"]["text"], line["unread"], line["alerts"]) == ("two, again", 1, "nothing")
    assert chat.kind == "tables" or line["members"] == {line["last"]["by"]: "Seán", line["me"]: "Asha"}
    mark(chat, asha, second)
    assert not chat.line(asha).get("unread")


@pytest.mark.both_stores
def test_a_read_mark_follows_a_member_across_devices_and_never_back(club, server):
    asha, sean, meera = club.people
    tablet = club.club.second_device(sean)
    first, _, third = (club.say(asha, it) for it in ("one", "two", "three"))
    assert mark(club, tablet, first).json() == sean.get(f"/me{club.path}") == {"read": first}
    assert [club.line(it)["unread"] for it in (sean, tablet, meera)] == [2, 2, 3]
    assert mark(club, sean, third + 100).json() == {"read": third}
    mark(club, tablet, first)
    assert [club.line(it).get("unread", 0) for it in (sean, tablet)] == [0, 0]
    assert mark(club, server.guest("Nosy"), first).json()["code"] == "not_member"


def test_a_table_and_its_result_are_lines_in_their_clubs_chat(club):
    asha, sean, _ = club.people
    code = club.club.play([asha])
    opened, came = (it for it in club.history(sean) if it["type"] in ("table_opened", "results_came"))
    assert (opened["code"], opened["game"]) == (code, "28")
    assert sean.get(f"{club.path}/results/{came['last']}")["result"] == club.club.results()[0]
    assert sean.request("GET", f"{club.path}/results/2").json()["code"] == "no_such_result"
    assert asha.server.guest("Nosy").request("GET", f"{club.path}/results/1").status_code == 403


def test_a_search_needs_every_word_whatever_its_accents_and_case(club):
    asha = club.people[0]
    texts = ["Seán’s TURN", "Straße café", "നല്ല കളി", 'a "type":"said" b', "100% [sure]"]
    seqs = [club.say(asha, it) for it in texts]
    captioned, _ = club.post(asha, text="Sean at Onam")
    for words, found in {
        "SEAN": [captioned, seqs[0]],
        "turn seán's": seqs[:1],
        "strasse CAFE\u0301": seqs[1:2],
        "കളി": seqs[2:3],
        "said": seqs[3:4],
        "% [": seqs[4:],
        **dict.fromkeys(("sean café", "text", ".*", "", " ", "\0", "\u0301"), []),  # noqa: RUF024
    }.items():
        assert [it["seq"] for it in club.search(words)["messages"]] == found, words


def test_a_search_comes_in_pages_from_a_log_that_is_never_trimmed(tmp_path, redis_url):
    small = {
        "twenties.protocol.limits.LOGGED_EVENTS": 20,
        "twenties.store.entities._SCANNED_AT_ONCE": 7,
        "twenties.services.clubs.search._ENOUGH_LINES": 40,
    }
    with Server(tmp_path, redis_url=redis_url, constants=small) as server:
        club = Chat.on(server, "clubs", people=1)
        texts = [f"message {'rare' if number % 45 == 0 else number}" for number in range(100)]
        with club.socket(club.people[0]) as socket:
            seqs = [socket.send("say", text=text)["seq"] for text in texts]

        def pages(words, **cursor):
            page = club.search(words, **cursor)
            rest = pages(words, before=page["before"]) if page["before"] else []
            return [[it["seq"] for it in page["messages"]], *rest]

        assert len(pages("message")[0]) == PAGE_MATCHES
        assert [seq for page in pages("message") for seq in page] == seqs[::-1]
        assert pages("rare") == [[seqs[90]], [seqs[45]], [seqs[0]]]
        assert pages("absent") == pages("message", before=1) == [[]]
        assert [it["seq"] for it in club.history()] == list(range(1, seqs[-1] + 1))
