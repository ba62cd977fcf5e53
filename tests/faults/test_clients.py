"""What clients cost a worker, and that one of them cannot hold the others up."""

import json
import select
import socket
from contextlib import ExitStack

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.faults.helpers import at_once, away, said, subscribers, table_with_an_absentee
from tests.harness.client import command
from tests.harness.waiting import eventually


def raw_socket(guest, code):
    """An open socket with a tiny buffer, which nothing reads unless the test does."""
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{guest.server.port}/api/v1/tables/{code}/ws"))
    request = protocol.connect()
    request.headers.update(guest.headers)
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    connection.connect(("127.0.0.1", guest.server.port))
    connection.sendall(request.serialize())
    assert b" 101 " in connection.recv(64)
    return connection


def is_reset(connection):
    watch = select.poll()
    watch.register(connection, select.POLLHUP)
    return bool(watch.poll(0))


def test_a_client_that_stops_reading_is_cut_off_while_the_others_hear_everything(near):
    code, sean = table_with_an_absentee(near)
    with raw_socket(sean, code) as stuck, near.guest("Meera").socket(code) as talker:
        eventually(lambda: sean.id not in away(near, code))
        for hundreds in range(1, 100):
            for _ in range(100):
                assert talker.send("say", text="𝄞" * 1000)["type"] == "ack"
            assert len(said(talker.events)) == hundreds * 100
            if sean.id in away(near, code):
                break
        eventually(lambda: is_reset(stuck))


def test_a_burst_of_frames_is_answered_in_full(near):
    code, (asha,) = near.table(people=1, start=False)
    ping = b'{"type":"ping"}'
    frame = bytes([0x81, 0x80 | len(ping), 0, 0, 0, 0]) + ping
    with asha.socket(code) as client:
        client.connection.socket.sendall(frame * 1000)
        for _ in range(1000):
            client.until(lambda _: True, "pong")
        assert client.send("say", text="still open")["type"] == "ack"


def test_a_command_whose_sender_hangs_up_midway_still_reaches_the_table(proxy, far):
    code, (asha, sean) = far.table(people=2, start=False)
    with sean.socket(code) as listener, asha.socket(code) as leaver:
        held = proxy.hold_reply_to(b"goodbye")
        leaver.connection.send(json.dumps(command("say", text="goodbye")))
        eventually(lambda: held)
        leaver.connection.socket.shutdown(socket.SHUT_RDWR)
        held[0].flowing.set()
        listener.until(lambda update: said(update["events"]))
    assert said(listener.events) == ["goodbye"]


def test_a_players_old_connections_make_way_for_a_new_one(near):
    code, (asha,) = near.table(people=1, start=False)
    with ExitStack() as stack:
        sockets = [stack.enter_context(asha.socket(code)) for _ in range(17)]
        assert sockets[0].until(lambda _: True, "error")["code"] == "crowded"
        assert [it.send("ping")["type"] for it in sockets[1:]] == ["pong"] * 16


def test_long_polls_hold_no_redis_connection(near):
    code, (asha,) = near.table(people=1, start=False)
    seq, crowd = asha.read(code)["seq"], 120
    with ExitStack() as stack:
        polls = []
        for number in range(crowd):
            polls.append(poll := stack.enter_context(socket.create_connection(("127.0.0.1", near.port))))
            token = near.guest(f"Watcher {number}").token
            target = f"/api/v1/tables/{code}?after={seq}&wait=60"
            poll.sendall(
                f"GET {target} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
            )
        asha.until(code, lambda update: update["presence"]["watchers"] == crowd, presence="on")
        asha.do(code, "say", text="all together")
        for poll in polls:
            with poll.makefile("rb") as answer:
                assert b" 200 " in answer.readline()
                while b"all together" not in answer.read1():
                    pass


def test_a_worker_subscribes_only_to_tables_that_it_has_clients_for(redis, near, far):
    code, (asha,) = near.table(people=1, start=False)
    at_once(*(lambda it=it: asha.on(it).do(code, "say", text="hello") for it in (near, far)))
    assert subscribers(redis, code) == 0
    with asha.on(far).socket(code):
        eventually(lambda: subscribers(redis, code) == 1)
    eventually(lambda: subscribers(redis, code) == 0)


def test_presence_and_typing_cross_servers_and_stay_out_of_the_log(near, far):
    code, sean = table_with_an_absentee(near)
    with near.stranger().socket(code, presence="on") as watcher:
        seq = watcher.receive()["seq"]
        with sean.on(far).socket(code) as typist:
            typist.send("typing")
            watcher.until(lambda it: sean.id in it["typing"] and sean.id not in it["away"], "presence")
        watcher.until(lambda it: sean.id in it["away"], "presence")
    assert sean.read(code)["seq"] == seq


def test_any_request_counts_as_being_present(near):
    code, sean = table_with_an_absentee(near)
    sean.read(code)
    assert sean.id not in away(near, code)


def test_a_screen_that_polls_counts_once(near):
    code, (asha,) = near.table(people=1, start=False)
    counts = [asha.read(code, presence="on", **{"as": "screen"})["presence"]["screens"] for _ in range(3)]
    assert counts == [1, 1, 1]
