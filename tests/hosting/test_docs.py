"""The manual's examples run, and it names what the product has."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from tests.harness.client import play
from tests.harness.processes import Server
from tests.harness.waiting import PATIENCE
from twenties.cli import main
from twenties.protocol import limits
from twenties.protocol.codec import read_command
from twenties.protocol.commands import Command

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
SEAT = [sys.executable, ROOT / "docs" / "examples" / "seat.py"]


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("docs")) as running:
        yield running


def output_of(*command, **env):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, env=os.environ | env)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_first_look_deals_a_hand(server):
    printed = output_of("sh", "-ec", blocks(API, "sh")[0], TWENTIES_SERVER=server.url)
    assert len(re.findall(r"'[7-9TJQKA][CDHS]'", printed)) == 4


def test_the_example_command_is_one():
    assert read_command(blocks(API, "json")[0].encode()).move == "play JH"


def test_the_example_client_plays_against_bots(server):
    assert "25" in output_of(*SEAT, server.url)


def test_the_example_client_takes_a_seat_at_a_table(server):
    code, (asha,) = server.table("28", people=1, start=False, rules={"target": 1})
    with subprocess.Popen([*SEAT, server.url, code], stdout=subprocess.PIPE, text=True) as client:
        try:
            asha.until(code, lambda update: update["table"]["seats"][1])
            asha.do(code, "start", fill="steady")
            play(code, [asha])
            assert client.communicate(timeout=PATIENCE)[0].startswith("Final scores")
        finally:
            client.kill()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_command_limit_option_and_subcommand_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    wanted = [f"`{kind.__struct_config__.tag}`" for kind in get_args(Command)]
    wanted += [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
    assert [word for word in wanted if word not in API] == []
    options = [f"`{option.opts[0]}" for option in main.params if option.name != "version"]
    assert [it for it in options if it not in manual] == []
    assert [it for it in main.commands if not re.search(rf"(twenties|run) {it}", manual)] == []
