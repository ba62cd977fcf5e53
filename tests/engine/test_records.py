"""Records, as written and as they come back from chat apps and editors."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tests.engine.helpers import TABLES, random_table, steps
from twenties_engine.record import (
    MAX_RECORD_SIZE,
    InvalidRecord,
    Record,
    RecordedDeal,
    read_record,
    write_record,
)

DOCUMENTED = (Path(__file__).parents[2] / "docs" / "records.md").read_text("utf-8")
TEXT = re.search(r"```text\n(.*?)```", DOCUMENTED, re.DOTALL)[1]


def recorded(game, rng):
    """A match played at random: its record, and the game as it ended."""
    deals = []
    while game.winner is None:
        start, deck, moves = game, tuple(rng.sample(game.pack, len(game.pack))), []
        for _, move, game, _ in steps(start.deal(deck)[0], rng):
            moves.append(move)
            if game.turn is None:
                break
        began = {"dealer": start.dealer, "scores": start.scores, "tiebreak": start.tiebreak}
        deals.append(RecordedDeal(number=game.deals, deck=deck, moves=tuple(moves), **began))
    return Record(game=game.name, players=game.players, rules=game.rules, deals=tuple(deals)), game


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_match_reads_back_to_the_same_end(name, players):
    for seed in range(4):
        rng = Random(seed)
        record, game = recorded(random_table(name, players, rng), rng)
        text = write_record(record)
        read = read_record(text)
        assert write_record(read) == text
        assert list(read.replay(read.deals[-1]))[-1][0].view(0) == game.view(0)


def test_the_documented_record_is_what_is_written():
    assert write_record(read_record(TEXT)) == TEXT


def with_symbols(text):
    symbols = dict(zip("CDHS", ("♣️", "♦️", "♥️", "♠️"), strict=True))
    return re.sub(r"\b([2-9TJQKA])([CDHS])\b", lambda m: m[1].replace("T", "10") + symbols[m[2]], text)


@pytest.mark.parametrize(
    "mangled",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n\n  ").replace(" ", "\u00a0"),
        "Look at this deal!\n[12:01] Asha: " + TEXT + "Sent from my phone",
        TEXT.replace("\n", "\n> "),
        TEXT.replace("-", "–"),
        with_symbols(TEXT),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
    ],
    ids=range(10),
)
def test_what_apps_do_to_text_changes_nothing(mangled):
    assert read_record(mangled) == read_record(TEXT)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_case_matters_only_in_names(case):
    record = read_record(TEXT)
    assert read_record(case(TEXT)) == replace(record, names=tuple(map(case, record.names)))


def test_a_name_stays_a_name():
    record = replace(
        read_record(TEXT), names=("end\ndeal 2", "", "# ആശ, 1 pass", "Twenties record, version 2")
    )
    assert read_record(write_record(record)) == replace(record, names=("end deal 2", *record.names[1:]))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Twenties record", "Shopping list", "not a record"),
        ("version 1", "version 2", "reads version 1"),
        ("game 28", "game 30", "no such game"),
        ("players 4", "players 5", "3, 4, 6"),
        ("rule pair true", "rule pair maybe", "false, true"),
        ("deal 3", "deal 0", "from 1"),
        ("dealer 3", "dealer 4", "seat from 0 to 3"),
        ("scores 1 -2", "scores 1", "2 whole numbers"),
        ("scores 1 -2", "scores 6 -2", "already over"),
        ("hand 1 TS", "hand 2 TS", "seat 1"),
        ("hand 1 TS", "hand 1 JS", "JS is dealt twice"),
        ("hand 1 TS", "hand 1 1S", "Card 1"),
        ("hand 1 TS", "hand 1", "7 cards"),
        ("1 play TH", "1 play JC", "Hearts were led"),
        ("1 play TH", "2 play KH", "turn of seat 1"),
        ("1 play TH", "1 paly TH", "cannot be read"),
        ("result 2 -2", "result 3 -2", "scores 2 -2"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_reason(old, new, reason):
    with pytest.raises(InvalidRecord, match=reason) as caught:
        read_record(TEXT.replace(old, new))
    assert caught.value.line == TEXT[: TEXT.index(old)].count("\n") + 1


def test_a_record_with_any_needed_line_missing_or_cut_short_anywhere_is_refused():
    lines = TEXT.splitlines()
    needed = [index for index, line in enumerate(lines) if line and not line.startswith(("name", "rule"))]
    for index in needed:
        for damaged in (lines[:index], lines[:index] + lines[index + 1 :]):
            with pytest.raises(InvalidRecord):
                read_record("\n".join(damaged))


def test_a_deal_must_follow_from_the_one_before():
    record = read_record(TEXT)
    twice = replace(record, deals=(*record.deals, replace(record.deals[0], number=4)))
    with pytest.raises(InvalidRecord, match="follow from deal 3"):
        read_record(write_record(twice))


def test_control_characters_reach_neither_a_name_nor_a_reason():
    assert read_record(TEXT.replace("Asha", "\x1b[2JAsha")).names[0] == "[2JAsha"
    with pytest.raises(InvalidRecord) as caught:
        read_record(TEXT.replace("rule pair", "rule \x1b[2Jpair"))
    assert str(caught.value).isprintable()


def test_a_deal_in_play_is_not_written():
    record = read_record(TEXT)
    (deal,) = record.deals
    with pytest.raises(ValueError, match="not finished"):
        write_record(replace(record, deals=(replace(deal, moves=deal.moves[:-1]),)))


def test_a_huge_text_is_refused():
    with pytest.raises(InvalidRecord, match="at most"):
        read_record(TEXT + " " * MAX_RECORD_SIZE)
