"""The benchmark counts what really happened. How long anything took is never asserted."""

import asyncio
import signal
import time
from contextlib import asynccontextmanager

import pytest

from bench.load.bystander import worst_wait
from bench.load.chats import COMMON_WORD, RARE_WORD, stock_chat
from bench.load.generator import arrivals, flat_out, measure, paced, percentile, play, seated
from bench.load.servers import twenties
from bench.load.stock import Size
from bench.load.table import SEATS, Table
from bench.load.twenties import TwentiesTable
from bench.scenarios.crowds import reconnect
from bench.scenarios.drive import night
from bench.scenarios.stalls import at_size
from tests.harness.processes import Server


@pytest.fixture(scope="module")
def servers():
    with twenties() as running:
        yield running


def at_tables(servers, count, work):
    async def run():
        async with seated(servers, TwentiesTable, count) as tables:
            return await work(tables)

    return asyncio.run(run())


def test_a_percentile_is_a_value_that_was_seen():
    values = list(range(200, 0, -1))
    assert [percentile(values, it) for it in (50, 99, 100)] == [100, 198, 200]
    assert percentile([7], 99) == 7


def test_a_move_is_over_only_when_the_last_seat_is_shown_it():
    class Silent(Table):
        set_up = address = hear = send_move = lambda *_: None

    table, latencies = Silent(port=0, seed=0), []
    table.on_ready = lambda _, latency: latencies.append(latency)
    for seat in SEATS:
        table.shown(seat, 5)
    table.move()
    for seat, step in [(0, 6), (1, 6), (1, 6), (2, 6), (3, 5)]:
        table.shown(seat, step)
    assert not latencies
    table.shown(3, 6)
    table.shown(3, 6)
    assert len(latencies) == 1


def test_moves_are_counted_and_deals_are_not(servers):
    def deals(table):
        events = servers.processes[0].stranger().history(table.code)
        return sum(event["type"] == "dealt" for event in events)

    async def play_some(tables):
        (table,) = tables
        step, dealt = table.public.step, deals(table)
        run = await measure(servers, tables, play(tables, lambda _, made: made < 150))
        return run, table.public.step - step, deals(table) - dealt

    run, steps, dealt = at_tables(servers, 1, play_some)
    assert dealt > 0
    assert run.moves == 150 == steps - dealt
    assert len(run.cpu_seconds) == 2  # the worker and Redis
    assert run.received > 150 * len(SEATS) * 300


def test_both_pacings_stop_by_themselves(servers):
    async def pace(tables):
        return await paced(tables, rate=50, seconds=0.3), await flat_out(tables, seconds=0)

    steady, rushed = at_tables(servers, 30, pace)
    assert len(steady) == len(list(arrivals(rate=50, seconds=0.3))) > 0
    assert rushed == []


def test_a_refused_move_fails_the_run(servers):
    async def pause(tables):
        tables[0].sockets[0].send(b'{"id": "pause", "type": "pause", "paused": true}')
        await play(tables, lambda _, made: made < 10)

    with pytest.raises(RuntimeError, match="paused"):
        at_tables(servers, 1, pause)


def test_clients_that_return_together_are_each_checked():
    figures = asyncio.run(reconnect(tables=3))["reconnect"]
    assert (figures["clients"], figures["caught up"], figures["refused"]) == (12, 12, 0)


def test_a_bystanders_worst_wait_covers_the_time_that_the_server_stood_still(servers):
    server = servers.processes[0]
    guest = server.guest("Bystander")

    async def stand_still():
        async with worst_wait(servers, guest, guest.create()) as worst:
            server.process.send_signal(signal.SIGSTOP)
            for _ in range(10):  # for the bystander to read its last answer, and to send again
                await asyncio.sleep(0.005)
            began = time.perf_counter()
            await asyncio.sleep(0.3)
            stood = 1_000 * (time.perf_counter() - began)
            server.process.send_signal(signal.SIGCONT)
        return worst, stood

    worst, stood = asyncio.run(stand_still())
    assert worst["ms of CPU"] < stood <= worst["ms"]


def test_every_heavy_operation_runs_with_a_bystander_answered(monkeypatch):
    messages = []

    @asynccontextmanager
    async def counting_messages(servers, guest, code):
        async with worst_wait(servers, guest, code) as worst:
            yield worst
        messages.append(sum(it["type"] == "said" for it in guest.read(code)["events"]))

    monkeypatch.setattr("bench.scenarios.stalls.worst_wait", counting_messages)
    monkeypatch.setattr("bench.load.bystander._GAP_SECONDS", 0.05)  # or its chat takes most of the CPU
    figures = asyncio.run(at_size(Size(full=1, idle=10, events=200, people=5), stores=["embedded"]))
    del figures["embedded, start-up"]
    assert {"embedded, a rebuild", "embedded, mass expiry"} <= set(figures)
    assert len(messages) == len(figures)
    assert 0 not in messages


def test_a_drives_phones_each_hear_of_their_table_and_are_dealt_a_hand():
    figures = asyncio.run(night("embedded", phones=12, rounds=2, on_phones=True))
    assert (figures["phones"], figures["tables"]) == (12, 2)
    assert figures["ms to tell all"] <= figures["ms to seat all"] <= figures["ms to deal to all"]


def test_the_stocked_chat_holds_its_messages_and_the_words_that_are_searched_for(tmp_path):
    server = Server(tmp_path)
    club = asyncio.run(stock_chat(server, None, 5_000))
    with server:
        assert [it["seq"] for it in club.search(RARE_WORD)["messages"]] == [club.read()["seq"] - 4_999]
        assert club.search(COMMON_WORD)["before"]
