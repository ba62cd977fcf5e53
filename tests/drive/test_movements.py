"""Table sizes, sitting out, and the three movements."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from tests.drive.hall import PAIRS, TWO_PAIRS, Night, refused
from twenties.drive.phone_tables import cards_for, laying_for
from twenties.drive.sizes import format_of
from twenties.drive.standings import standings
from twenties.table.owners.laying import lay_table
from twenties_engine import new_game
from twenties_engine.describe import describe_games

MOVEMENTS = ["winners_up", "draw", "swiss"]


def every_setup():
    for game in describe_games():
        teams = next((option.players for option in game.options if option.key == "teams"), ())
        for players in game.players:
            for rules in [{}, {"teams": True}] if players in teams else [{}]:
                yield {"game": game.name, "players": players, "rules": rules}


# One for each way that tables can be sized.
SETUPS = list({format_of(**setup): setup for setup in every_setup()}.values())


def play(night, random):
    """Marks every winner in one step, which is quicker than a command for each."""
    night.drive.games = tuple(replace(it, called=random.choice(it.entries)) for it in night.drive.games)
    winners = night.winners
    night.send("next_round")
    return winners


def check_seating(night, rests):
    drive, side = night.drive, night.drive.format.side
    assert sorted([*(entry for table in night.tables for entry in table), *drive.out]) == drive.present
    for size in {len(table) for table in night.tables}:
        assert size * side <= drive.settings.players
        assert new_game(drive.settings.game, size * side, drive.settings.rules).sides == size
    assert len(drive.out) < drive.format.fewest
    rests.update(drive.out)
    assert max(rests.values()) - min(rests.values()) <= 1


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_at_every_size_everyone_is_seated_once_or_rests_in_turn_and_wins_add_up(movement):
    # The larger sizes are slow, so each movement has a different sample of them.
    larger = range(250 - list(MOVEMENTS).index(movement), 60, -11)
    for entries in (*range(2, 61), *larger):
        random = Random(entries)
        setups = SETUPS if entries <= 10 else [random.choice(SETUPS)]
        for setup in (it for it in setups if format_of(**it).fewest <= entries):
            rounds = entries + 1 if entries <= 10 else 3
            night = Night(entries, seed=entries, movement=movement, rounds=rounds, **setup)
            night.send("start")
            won, rests = Counter(), Counter(dict.fromkeys(night.drive.entries, 0))
            for _ in range(rounds):
                check_seating(night, rests)
                won.update(play(night, random))
            assert night.drive.status == "finished"
            table = standings(night.drive)
            assert {it.entry: (it.won, it.played) for it in table} == {
                entry: (won[entry], rounds - rests[entry]) for entry in rests
            }


@pytest.mark.parametrize("setup", SETUPS, ids=lambda it: str(tuple(format_of(**it))))
def test_nobody_sits_out_who_could_have_had_a_table(setup):
    format = format_of(**setup)
    can_seat = {0}
    for entries in range(1, 251):
        if any(entries - size in can_seat for size in range(format.fewest, format.most + 1)):
            can_seat.add(entries)
        sizes = format.tables_for(entries)
        assert sum(sizes) == max(can_seat)
        assert all(format.fewest <= size <= format.most for size in sizes)


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("setup", [PAIRS, TWO_PAIRS, {"game": "25", "players": 5, "rules": {}}])
def test_everyone_present_is_seated_once_however_people_come_and_go(movement, setup):
    random, night = Random(1), Night(12, movement=movement, rounds=40, **setup)
    night.send("start")
    for _ in range(39):
        night.add(random.choice([0, 0, 1, 5]))
        for entry in random.sample(
            night.drive.present[3:], min(len(night.drive.present) - 3, random.choice([0, 1, 4]))
        ):
            night.send("withdraw", entry=entry)
        play(night, random)
        check_seating(night, Counter({0: 0}))


@pytest.mark.parametrize("setup", list(every_setup()), ids=str)
def test_every_game_can_be_laid_on_phones_at_each_size_with_partners_on_one_side(setup):
    format = format_of(**setup)
    for entries in range(format.fewest, format.most + 1):
        night = Night(entries, **setup)
        night.send("start")
        night.give_phone("phone", 1)
        (cards,) = cards_for(night.drive, night.drive.games[:1])
        table = lay_table(laying_for(night.drive, cards), "BBBBBB", "origin", night.context).table
        names = [table.room.player(it).name for it in table.room.lineup]
        sides = [names[side :: table.game.sides] for side in range(table.game.sides)]
        assert sides == [night.names[entry - 1] for entry in night.tables[0]]
        assert [names[seat] for seat in table.room.seats_of("phone")] == ["1a"]


def test_twenty_five_pairs_make_seven_tables_of_three_and_two_of_two():
    assert format_of(**PAIRS).tables_for(25) == [3] * 7 + [2] * 2


@pytest.mark.parametrize(
    ("players", "rules", "entries", "tables"),
    [(2, {}, 5, [2, 2]), (10, {}, 21, [7, 7, 7]), (10, {"teams": True}, 9, [5, 4]), (3, {}, 5, [3])],
)
def test_tables_may_be_for_two_or_ten_but_a_short_table_is_never_two_alone(players, rules, entries, tables):
    assert format_of("25", players, rules).tables_for(entries) == tables


def test_too_few_for_a_table_cannot_start():
    with refused("too_few"):
        Night(1).send("start")


def test_winners_move_up_and_from_the_last_table_to_the_first_while_losers_stay():
    night = Night(25)
    night.send("start")
    for _ in range(3):
        before = night.tables
        assert [table.winners_to for table in night.hall.tables] == [2, 3, 4, 5, 6, 7, 8, 9, 1]
        winners = night.play_round()
        for index, table in enumerate(night.tables):
            assert set(table) == set(before[index]) - {winners[index]} | {winners[index - 1]}


def test_those_who_sat_out_and_latecomers_change_places_with_losers():
    night = Night(6, **TWO_PAIRS)
    night.send("start")
    night.add(1)
    for _ in range(2):
        waiting = set(night.drive.present) - {entry for table in night.tables for entry in table}
        winners = night.play_round()
        assert waiting.isdisjoint(night.drive.out)
        assert [table[0] for table in night.tables] == [winners[-1], *winners[:-1]]


def test_a_draw_repeats_no_meeting_while_it_need_not():
    for seed in range(5):
        night = Night(42, seed=seed, movement="draw")
        night.send("start")
        met = Counter()
        for _ in range(12):
            met.update(pair for table in night.tables for pair in combinations(sorted(table), 2))
            play(night, Random(seed))
        assert set(met.values()) == {1}


def test_swiss_seats_like_scores_together_with_the_best_at_the_first_table():
    night, random = Night(32, movement="swiss", **TWO_PAIRS), Random(0)
    night.send("start")
    for _ in range(4):
        play(night, random)
        won = {it.entry: it.won for it in standings(night.drive)}
        scores = [sorted({won[entry] for entry in table}) for table in night.tables]
        assert all(len(it) == 1 for it in scores)
        assert scores == sorted(scores, reverse=True)


def meetings(night):
    return [pair for table in night.tables for pair in combinations(sorted(table), 2)]


def has_fresh_draw(entries, met):
    """By trying every one."""
    first, *rest = sorted(entries) or [None]
    return first is None or any(
        (first, other) not in met and has_fresh_draw(set(rest) - {other}, met) for other in rest
    )


@pytest.mark.parametrize("entries", range(3, 12))
def test_swiss_rests_the_lowest_score_whose_turn_it_is_and_has_no_rematch_that_it_could_avoid(entries):
    for seed in range(8):
        night, met = Night(entries, seed=seed, movement="swiss", **TWO_PAIRS), set()
        night.send("start")
        for round in range(entries):
            met.update(meetings(night))
            play(night, Random(f"{seed} {round}"))
            turns = {it.entry: (-it.played, it.won) for it in standings(night.drive)}
            may_rest = [{id} for id in turns if turns[id] == min(turns.values())] if entries % 2 else [set()]
            assert set(night.drive.out) in may_rest
            could_be_fresh = any(has_fresh_draw(turns.keys() - out, met) for out in may_rest)
            assert met.isdisjoint(meetings(night)) == could_be_fresh


def test_a_long_swiss_night_in_a_large_hall_has_no_rematch():
    night, met, random = Night(61, movement="swiss", **TWO_PAIRS), Counter(), Random(0)
    night.send("start")
    for _ in range(20):
        met.update(meetings(night))
        play(night, random)
    assert set(met.values()) == {1}


def test_swiss_at_tables_of_three_has_few_rematches():
    night, met, random = Night(24, movement="swiss", rounds=6), Counter(), Random(0)
    night.send("start")
    for _ in range(6):
        met.update(meetings(night))
        play(night, random)
    assert met.total() - len(met) <= 3


@pytest.mark.parametrize(("movement", "spread"), [("draw", 1), ("swiss", 2)])
def test_the_easier_tables_are_shared_out(movement, spread):
    night, random = Night(25, movement=movement), Random(0)
    night.send("start")
    turns = Counter(dict.fromkeys(night.drive.entries, 0))
    for _ in range(20):
        turns.update(entry for table in night.tables if len(table) == 2 for entry in table)
        assert max(turns.values()) - min(turns.values()) <= spread
        play(night, random)


def test_where_winners_move_up_the_easier_tables_stand_apart():
    night = Night(25)
    night.send("start")
    for _ in range(3):
        assert [len(table) for table in night.tables] == [3, 3, 3, 3, 2, 3, 3, 3, 2]
        night.play_round()
