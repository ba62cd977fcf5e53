"""`twenties replay`, on the record that the docs show."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from twenties.cli import main

DOCS = (Path(__file__).parents[2] / "docs/records.md").read_text(encoding="utf-8")
RECORD, RESULT = (block.partition("```")[0] for block in DOCS.split("```text\n")[1:3])


def replay(tmp_path, content):
    (tmp_path / "record.txt").write_bytes(content)
    return CliRunner().invoke(main, ["replay", str(tmp_path / "record.txt")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_prints_the_result(tmp_path, encoding):
    result = replay(tmp_path, ("Look at this!\n" + RECORD).replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, result.output) == (0, RESULT)


def test_it_names_the_winner_of_a_match_read_from_standard_input():
    record = RECORD.replace("scores 1", "scores 5").replace("result 2", "result 6")
    assert CliRunner().invoke(main, ["replay", "-"], record).output.endswith("goes to Asha & Meera.\n")


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (RECORD.replace("1 play TH", "1 play JC"), "Line 19: Seat 1 cannot 'play JC'. Hearts were led"),
        (RECORD.replace("result 2", "result 3"), "Line 27: These moves lead to the scores 2 -2."),
        ("", "Line 1: This is not a record"),
        ("x" * 2_000_000, "at most 1,000,000"),
    ],
    ids=["illegal", "result", "empty", "huge"],
)
def test_it_fails_with_the_line_and_the_reason(tmp_path, content, says):
    result = replay(tmp_path, content.encode())
    assert (result.exit_code, result.stdout) == (1, "")
    assert says in result.stderr


def test_terminal_colours_are_ignored(tmp_path):
    assert replay(tmp_path, RECORD.replace("hand 2", "\x1b[1;32mhand\x1b[0m 2").encode()).output == RESULT


def test_a_name_that_the_terminal_cannot_show_does_not_stop_it():
    result = CliRunner(charset="cp1252").invoke(
        main, ["replay", "-"], RECORD.replace("Meera", "മീര").encode()
    )
    assert result.output == RESULT.replace("Meera", "???")


def test_a_missing_file_is_named():
    result = CliRunner().invoke(main, ["replay", "nowhere.txt"])
    assert result.exit_code == 2
    assert "nowhere.txt" in result.stderr
