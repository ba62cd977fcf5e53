"""A Redis that could lose what it is given, one that has a replica, and its append-only file."""

import signal
import socket
from contextlib import suppress

import pytest
from redis import ResponseError

from tests.faults.helpers import said
from tests.harness.processes import Redis, Server, free_port, twenties
from tests.harness.proxy import Proxy
from tests.harness.topologies import SLOTS, ask
from tests.harness.waiting import eventually
from tests.hosting.make_sample import SAMPLES
from tests.hosting.test_health import doctor, write_certificate
from tests.hosting.test_running import log_lines
from twenties.store.redis import keys

FORGETS, EVICTS = ("--appendonly", "no"), ("--maxmemory-policy", "allkeys-lru")
SYNC_AT_ONCE = ("--repl-diskless-sync-delay", 0)


def warnings_of(server):
    return [line["message"] for line in log_lines(server) if line["level"] == "warning"]


@pytest.mark.parametrize(
    ("flags", "mend"),
    [(FORGETS, "CONFIG SET appendonly yes"), (EVICTS, "CONFIG SET maxmemory-policy noeviction")],
)
def test_a_new_store_is_not_begun_on_an_unsafe_redis_until_it_is_mended(tmp_path, flags, mend):
    with Redis(tmp_path, *flags) as redis:
        for look in (["doctor"], ["tables"], ["backup", tmp_path / "file"]):
            twenties(*look, "--redis", redis.url)
        for begin in (["--host", "127.0.0.1", "--port", 0], ["restore", SAMPLES / "2" / "backup"]):
            refused = twenties(*begin, "--redis", redis.url)
            assert (refused.returncode, mend in refused.stderr) == (1, True)
            assert "--allow-unsafe-redis" in refused.stderr
            assert ("appendfsync always" in refused.stderr) == (flags == FORGETS)
        assert redis.client.keys() == []
        redis.client.execute_command(*mend.split())
        with Server(tmp_path, redis_url=redis.url) as server:
            assert warnings_of(server) == []


def test_one_flag_accepts_the_risk_and_a_redis_that_holds_games_is_never_refused(tmp_path):
    with Redis(tmp_path, *FORGETS, *EVICTS) as redis:
        with Server(tmp_path, "--allow-unsafe-redis", redis_url=redis.url) as server:
            code, (asha,) = server.table(people=1, start=False)
        with Server(tmp_path, redis_url=redis.url) as server:
            asha.on(server).do(code, "say", text="still here")
            evicts, forgets = warnings_of(server)
            assert ("can delete tables" in evicts, "loses games" in forgets) == (True, True)
            assert {f"check   {evicts}", f"check   {forgets}"} <= set(
                doctor(redis.url, server.port).splitlines()
            )


def test_evicting_only_keys_that_expire_is_no_risk(tmp_path):
    with (
        Redis(tmp_path, "--maxmemory-policy", "volatile-lru") as redis,
        Server(tmp_path, redis_url=redis.url) as server,
    ):
        assert warnings_of(server) == []


def test_a_command_is_acknowledged_once_the_replica_has_it_or_has_gone(tmp_path):
    with (
        Redis(tmp_path / "primary", *FORGETS, *SYNC_AT_ONCE) as primary,
        Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", primary.port) as replica,
    ):
        eventually(lambda: primary.client.info("replication").get("slave0", {}).get("state") == "online")
        with Server(tmp_path, redis_url=primary.url) as server:
            code, (asha,) = server.table(people=1, start=False)
            replica.process.send_signal(signal.SIGSTOP)
            for _ in ("the commit", "its repeat"):
                assert asha.refused(code, "say", id="1", text="hello") == "unavailable"
            assert "does not confirm writes in time" in server.output()
            assert "does not confirm writes" in server.http.get("/healthz").json()["message"]
            replica.process.send_signal(signal.SIGCONT)
            eventually(lambda: asha.send(code, "say", id="1", text="hello")["type"] == "ack")
            assert server.is_ready()
            assert b"hello" in replica.client.lindex(keys.entity_keys(code).log, -1)

            assert "no replica connected" not in server.output()
            replica.kill()
            asha.do(code, "say", text="alone")
            assert "no replica connected" in warnings_of(server)[-1]
            assert said(asha.history(code)) == ["hello", "alone"]


class LoneNode(Redis):
    """A cluster of one node, which announces its IP address."""

    def __init__(self, folder, *flags):
        naming = ("--cluster-port", free_port(), "--cluster-announce-ip", "127.0.0.1")
        super().__init__(folder, "--cluster-enabled", "yes", *naming, *flags, durable=True)

    def start(self):
        super().start()
        with suppress(ResponseError):  # it may have them from before
            ask(self, "CLUSTER", "ADDSLOTSRANGE", 0, SLOTS - 1)
        eventually(lambda: b"cluster_state:ok" in ask(self, "CLUSTER", "INFO"))
        return self


def on_disk(redis):
    return b"".join(path.read_bytes() for path in redis.folder.rglob("*.aof*") if path.is_file())


def rewrites(redis):
    """How many have ended. Redis 7 counts them as they begin."""
    report = redis.client.info("persistence")
    return report["aof_rewrites"] - report["aof_rewrite_in_progress"]


@pytest.mark.parametrize("kind", [Redis, LoneNode])
def test_erased_text_leaves_the_append_only_file_within_a_day(tmp_path, kind):
    with kind(tmp_path / "redis") as redis:
        with Server(tmp_path, redis_url=redis.url) as server:
            eventually(lambda: rewrites(redis) == 1)
            code, (asha,) = server.table(people=1, start=False)
            asha.do(code, "say", text="kept")
            asha.do(code, "delete_message", message=asha.do(code, "say", text="a secret")["seq"])
        assert b"a secret" in on_disk(redis)
        assert redis.client.delete(keys.note("upkeep done")) == 1  # as it lapses after a day
        with Server(tmp_path, redis_url=redis.url) as server:
            eventually(lambda: rewrites(redis) == 2)
            assert b"a secret" not in on_disk(redis)
            assert (said(asha.on(server).history(code)), warnings_of(server)) == (["kept"], [])


def test_a_redis_that_refuses_to_rewrite_is_named_and_plays_on(tmp_path):
    with Redis(tmp_path / "redis") as redis:
        redis.client.execute_command("ACL SETUSER default -bgrewriteaof")
        with Server(tmp_path, redis_url=redis.url) as server:
            eventually(lambda: "+bgrewriteaof" in server.output())
            assert (len(warnings_of(server)), server.is_ready()) == (1, True)
            assert server.guest("Asha").create()


def test_a_cluster_that_comes_back_at_new_addresses_under_the_same_name_is_found(tmp_path):
    with (
        LoneNode(tmp_path / "node") as old,
        Proxy(old.port) as name,
        Server(tmp_path, redis_url=name.url) as server,
    ):
        code, (asha,) = server.table(people=1, start=False)
        old.stop()
        with LoneNode(tmp_path / "node") as new:
            name.lead_to(new.port)
            eventually(lambda: asha.send(code, "say", id="1", text="found")["type"] == "ack")
            assert said(asha.history(code)) == ["found"]


def treat_localhost_as_any_name():
    socket.gethostbyname = str  # with which redis-py turns that one name into an IP address


def test_tls_to_a_cluster_that_announces_ip_addresses_is_refused_with_the_setting_that_mends_it(tmp_path):
    certificate, port = write_certificate(tmp_path / "localhost.pem"), free_port()
    files = [it for part in ("cert", "key", "ca-cert") for it in (f"--tls-{part}-file", certificate)]
    tls = ("--tls-port", port, "--tls-cluster", "yes", "--tls-auth-clients", "no", *files)
    url = f"rediss://localhost:{port}?ssl_ca_certs={certificate}"
    with LoneNode(tmp_path / "node", *tls) as node:
        server = Server(tmp_path, redis_url=url, prepare=treat_localhost_as_any_name)
        with pytest.raises(AssertionError, match="cluster-announce-hostname"):
            server.start()
        node.client.config_set(
            "cluster-announce-hostname", "localhost", "cluster-preferred-endpoint-type", "hostname"
        )
        with server:
            assert server.guest("Asha").create()
