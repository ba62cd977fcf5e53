"""/healthz, the log and the doctor each say why Redis cannot be used."""

from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.faults.helpers import at_once, said, subscribers
from tests.harness.processes import Redis, Server, free_port, twenties
from tests.harness.proxy import Proxy
from tests.harness.waiting import eventually
from tests.hosting.test_running import log_lines

PASSWORD = "hunter2"
DOCUMENTED_ACL = "~tw:* &tw:* +@all -@dangerous +info +bgrewriteaof"


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("health-redis")) as running:
        running.client.execute_command(f"ACL SETUSER cards on >{PASSWORD} {DOCUMENTED_ACL}")
        yield running


@pytest.fixture(scope="module")
def server(redis, tmp_path_factory):
    url = redis.url.replace("//", f"//cards:{PASSWORD}@")
    with Server(tmp_path_factory.mktemp("health"), redis_url=url) as running:
        yield running


def doctor(redis_url, port=None):
    return twenties("doctor", "--redis", redis_url, "--port", port or free_port()).stdout


def refusal_to_start(redis_url):
    done = twenties("--host", "127.0.0.1", "--port", 0, "--redis", redis_url)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done
    return done.stderr


def tables_in(redis):
    return {key: redis.client.hget(key, "tag") for key in redis.client.keys("tw:*:table")}


@pytest.mark.parametrize(
    ("harm", "mend", "words"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "out of memory"),
        ("REPLICAOF 127.0.0.1 {nowhere}", "REPLICAOF NO ONE", "read-only replica"),
        ("ACL SETUSER cards resetchannels", "ACL SETUSER cards &tw:*", "not let this user publish"),
    ],
    ids=["memory", "replica", "channels"],
)
def test_a_redis_that_cannot_take_a_commit_is_named_everywhere_and_stores_nothing(
    redis, server, harm, mend, words
):
    code, (asha,) = server.table(people=1, start=False)
    before = tables_in(redis)
    redis.client.execute_command(*harm.format(nowhere=free_port()).split())
    try:
        eventually(lambda: words in server.output())  # before anybody has asked
        assert asha.refused(code, "say", id="1", text="hello") == "unavailable"
        assert asha.request("POST", "/tables", json={"game": "25"}).status_code == 503
        assert tables_in(redis) == before
        health = server.http.get("/healthz")
        assert (health.status_code, words in health.json()["message"]) == (503, True)
        findings = doctor(server.store_flags[1], server.port)
        assert findings.count(words) == 2  # from the server, and from Redis itself
    finally:
        redis.client.execute_command(*mend.split())
    eventually(server.is_ready)
    asha.do(code, "say", id="1", text="hello")
    assert server.output().count(words) == 1
    about_health = [it["message"] for it in log_lines(server) if it["logger"].endswith("health")]
    assert about_health[-1] == "Redis can be used again."
    assert PASSWORD not in server.output() + health.text + findings


def test_a_crowd_that_asks_during_an_outage_shares_its_probes(redis, server):
    def probes():
        return redis.client.info("commandstats")["cmdstat_publish"]["calls"]

    redis.client.config_set("maxmemory", 1)
    try:
        before = probes()
        answers = at_once(*[lambda: [server.is_ready() for _ in range(20)]] * 10)
        assert answers == [[False] * 20] * 10
        assert probes() - before < 50
    finally:
        redis.client.config_set("maxmemory", 0)
    eventually(server.is_ready)


def test_a_wrong_password_and_a_user_who_cannot_subscribe_are_named(redis):
    refused = refusal_to_start(redis.url.replace("//", "//cards:swordfish@"))
    assert ("password" in refused, "swordfish" in refused) == (True, False)
    redis.client.execute_command(f"ACL SETUSER deaf on >{PASSWORD} {DOCUMENTED_ACL} -subscribe")
    assert "not let this user subscribe" in doctor(redis.url.replace("//", f"//deaf:{PASSWORD}@"))


def test_a_redis_older_than_6_2_is_refused(redis):
    with Proxy(redis.port) as proxy:
        # Before 6.2, ZADD knew GT no better than it knows this.
        proxy.rewrite = lambda request: request.replace(b"\r\nGT\r\n", b"\r\nZZ\r\n")
        assert "older than 6.2" in refusal_to_start(proxy.url)
        assert "older than 6.2" in doctor(proxy.url)


def write_certificate(path):
    """A self-signed certificate for localhost, with its key."""
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=localhost"),
        datetime.now(UTC),
    )
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    return path


def test_an_untrusted_certificate_is_named_at_start_and_when_it_is_swapped_in(tmp_path):
    known, unknown = (write_certificate(tmp_path / name) for name in ("known.pem", "unknown.pem"))
    port = free_port()
    tls = ["--tls-port", port, "--tls-cert-file", known, "--tls-key-file", known, "--tls-auth-clients", "no"]
    url = f"rediss://localhost:{port}"
    with Redis(tmp_path, *tls) as redis, Server(tmp_path, redis_url=f"{url}?ssl_ca_certs={known}") as server:
        assert "certificate is not trusted" in refusal_to_start(url)
        assert "certificate is not trusted" in doctor(url)
        redis.client.config_set("tls-cert-file", str(unknown), "tls-key-file", str(unknown))
        redis.client.client_kill_filter(_type="normal", skipme=True)
        eventually(lambda: "certificate is not trusted" in server.http.get("/healthz").text)
        assert "certificate is not trusted" in server.output()


def test_a_failover_behind_one_address_is_followed(tmp_path):
    with (
        Redis(tmp_path / "old", "--repl-diskless-sync-delay", 0) as old,
        Redis(tmp_path / "new", "--replicaof", "127.0.0.1", old.port) as new,
        Proxy(old.port) as address,
        Server(tmp_path, redis_url=address.url) as server,
    ):
        code, (asha,) = server.table(people=1, start=False)
        with asha.socket(code) as socket:
            assert socket.send("say", text="before")["type"] == "ack"
            eventually(lambda: old.client.info()["slave0"]["state"] == "online")
            old.client.execute_command("FAILOVER")
            eventually(lambda: new.client.info()["role"] == "master")
            address.lead_to(new.port)
            eventually(lambda: socket.send("say", id="1", text="after")["type"] == "ack")
            eventually(lambda: (subscribers(old, code), subscribers(new, code)) == (0, 1))
            assert all(at_once(*[lambda: server.guest("Seán").token] * 20))
        assert said(asha.history(code)) == ["before", "after"]
