import pytest

from tests.harness.processes import Redis, Server, free_port, twenties
from twenties.api.addresses import Interface
from twenties.cli.doctor import examine_network


def problems(*flags):
    """Less any about the network of the machine that runs the test."""
    lines = twenties("doctor", *flags).stdout.splitlines()
    return [line for line in lines if line.startswith("problem") and "no network" not in line]


def test_a_server_that_listens_only_on_loopback_is_found_out(tmp_path):
    with Server(tmp_path) as server:
        (problem,) = problems(*server.store_flags)
    assert f"Links point to {server.url}" in problem


def test_a_missing_server_and_a_missing_redis_are_both_named():
    port, redis = problems("--port", free_port(), "--redis", f"redis://127.0.0.1:{free_port()}")
    assert "Nothing is listening" in port
    assert "Cannot reach Redis" in redis


def test_another_program_on_the_port_is_named(tmp_path):
    with Redis(tmp_path) as redis:
        (problem,) = problems("--port", redis.port, "--data-dir", tmp_path)
    assert "Another program" in problem


@pytest.mark.parametrize(
    ("interfaces", "level", "words"),
    [
        ([Interface("wlan0", "192.168.1.20")], "ok", "192.168.1.20"),
        ([], "problem", "no network"),
        ([Interface("wlan0", "169.254.1.2", 16)], "problem", "no network"),
        ([Interface("wlan0", "10.40.7.9", 16)], "check", "hotel"),
        ([Interface("en0", "192.168.1.20"), Interface("utun2", "10.8.0.2")], "check", "VPN"),
    ],
)
def test_the_network_is_judged(interfaces, level, words):
    *_, last = examine_network(interfaces)
    assert (last.level, words in last.text) == (level, True)
