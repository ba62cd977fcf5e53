"""A damaged data folder: what the host is told, and what `twenties repair` makes of it."""

import asyncio
import re
import shutil

import pytest

from tests.faults.helpers import said
from tests.faults.test_clock import DAY, Laptop
from tests.harness.clubs import Club
from tests.harness.drives import Drive
from tests.harness.processes import Server, twenties
from tests.harness.waiting import eventually
from tests.store.helpers import contents, files_holding, flip_a_byte_of, on_folder, stored_value
from tests.store.stocked import NO_UPKEEP
from tests.store.test_mutilation import STOCKED
from twenties.services.keeping import repair
from twenties.store.errors import StoreError, Unavailable
from twenties.store.sqlite import copies, schema
from twenties.store.sqlite.folder import Folder


class Family:
    """The stocked folder under a server that has not been started."""

    def __init__(self, path, settled=True):
        self.server = Server(path, constants=NO_UPKEEP)
        self.folder = Folder(STOCKED.copy_to(self.server.data_dir))
        if settled:
            on_folder(self.folder.path, contents)  # so that everything is in the database's own file
        self.club = Club(STOCKED.club.code, [it.on(self.server) for it in STOCKED.club.people])

    def run(self, *args):
        done = twenties(*args, *self.server.store_flags)
        return done.returncode, done.stdout + done.stderr

    def spoil(self, query, *values):
        flip_a_byte_of(stored_value(self.folder.database, query, *values), self.folder.database)

    def spoil_entry(self, number):
        self.spoil("SELECT item FROM archive WHERE key = ?", f"entry {number}")

    def spoil_snapshots(self, *codes):
        for code in codes:
            self.spoil("SELECT snapshot FROM entities WHERE code = ?", code)

    def games(self):
        return [it["game"] for it in self.club.results()][::-1]

    def assert_nothing_came_back(self):
        stranger, asha = self.server.guest("Stranger"), self.club.organiser
        assert files_holding("Zubeida", self.folder.path) == []
        assert files_holding("a secret recipe", self.folder.path) == []
        assert STOCKED.erased.on(self.server).request("GET", "/me").status_code == 401
        assert self.club.refused(stranger, "link", key=STOCKED.old_key) == "bad_key"
        assert self.club.id_of(STOCKED.dropped.on(self.server)) is None
        drive = Drive(self.server, organiser=asha, code=STOCKED.drive)
        assert drive.send("link", stranger, key=STOCKED.old_desk_key)["code"] == "bad_key"
        assert asha.request("GET", f"/tables/{STOCKED.deleted}").status_code == 410


GAMES = ["28", "28", "110", "25", "56", "45"]


@pytest.fixture
def family(tmp_path):
    return Family(tmp_path)


def test_a_sound_store_is_left_as_it_is(family):
    assert family.run("repair") == (0, "Nothing is damaged, so nothing was changed.\n")
    assert not family.folder.set_aside()


def test_a_damaged_result_costs_only_itself_is_named_everywhere_and_comes_back_from_a_copy(family, tmp_path):
    family.spoil_entry(3)
    words = f"Club {family.club.code} has 1 damaged item"
    with family.server as server:
        assert family.games() == [game for game in GAMES if game != "110"]
        assert family.club.record()["Asha"][0] == 5
        eventually(lambda: words in server.output())
        assert words in family.run("doctor")[1]
        status, output = family.run("backup", tmp_path / "file")
        assert (status, words in output, "Saved 1 table, 1 club and 1 drive" in output) == (1, True, True)
        assert "stop it before repairing" in family.run("repair")[1]
        server.stop()

        damaged = family.folder.database.read_bytes()
        status, output = family.run("repair")
        assert (status, "is whole again" in output, "Nothing was lost" in output) == (0, True, True)
        server.start()
        assert (family.games(), family.club.record()["Asha"][0]) == (GAMES, 6)
        (aside,) = family.folder.set_aside()
        assert (aside / "twenties.sqlite").read_bytes() == damaged
        assert f"set aside as {aside}" in family.run("doctor")[1]
        shutil.rmtree(aside)
        findings = family.run("doctor")[1]
        assert ("set aside" in findings, "All that is stored is sound" in findings) == (False, True)


def test_a_result_that_no_copy_holds_is_given_up_once(family):
    family.spoil_entry(5)
    assert "has lost 1 item" in family.run("repair")[1]
    assert "Nothing is damaged" in family.run("repair")[1]
    with family.server as server:
        assert family.games() == [game for game in GAMES if game != "56"]
        assert server.faults() == []


def test_what_is_taken_from_a_copy_keeps_its_results_and_brings_back_nothing_that_had_gone(family):
    family.spoil_snapshots(family.club.code, STOCKED.table, STOCKED.drive, STOCKED.deleted)
    with family.server as server:
        assert family.club.organiser.request("GET", family.club.path).json()["code"] == "damaged"
        server.stop()
        assert "Its results and messages are all kept" in family.run("repair")[1]
        server.start()
        assert family.games() == GAMES
        assert said(family.club.organiser.history(STOCKED.table)) == ["well played"]
        family.assert_nothing_came_back()


def test_a_damaged_line_is_not_filled_from_before_an_erasure(family):
    family.spoil("SELECT line FROM log WHERE instr(line, CAST('\"deleted\"' AS BLOB))")
    assert "has lost 1 line" in family.run("repair")[1]
    assert files_holding("a secret recipe", family.folder.path) == []


def cut_in_half(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def misdirect_an_index(file):
    """Opening the database does not show this, but checking it does."""
    page = stored_value(file, "SELECT rootpage FROM sqlite_master WHERE name = 'entities_by_due'")
    data = bytearray(file.read_bytes())
    data[page * schema.PAGE_BYTES - 2] ^= 1
    file.write_bytes(data)


RUIN = {
    "cut in half": cut_in_half,
    "deleted": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "its first byte changed": lambda file: file.write_bytes(b"X" + file.read_bytes()[1:]),
    "swapped for its copy": lambda file: shutil.copy(Folder(file.parent).good_copies()[0].path, file),
    "an index changed": misdirect_an_index,
}


@pytest.mark.parametrize("ruin", RUIN)
def test_a_server_repairs_a_store_that_cannot_be_trusted_and_says_so(family, ruin):
    RUIN[ruin](database := family.folder.database)
    ruined = [database.read_bytes()] if database.exists() else []
    with family.server as server:
        eventually(lambda: "has been repaired" in server.output() and server.is_ready())
        is_whole = ruin in ("its first byte changed", "an index changed")
        said_lost = bool(re.search("(is|are) lost", server.output()))
        assert ("Nothing was lost" in server.output(), said_lost) == (is_whole, not is_whole)
        assert family.games()[: 6 if is_whole else 4] == GAMES[: 6 if is_whole else 4]
        family.assert_nothing_came_back()
        assert [(it / "twenties.sqlite").read_bytes() for it in family.folder.set_aside()] == ruined


def test_with_no_copy_it_stops_with_the_reason_and_changes_nothing(family):
    shutil.rmtree(family.folder.copies)
    family.folder.database.write_bytes(before := family.folder.database.read_bytes()[:4_096])
    for command in (["--host", "127.0.0.1", "--port", 0], ["doctor"], ["tables"]):
        status, output = family.run(*command)
        assert (status, "cannot be trusted" in output, "twenties repair" in output) == (1, True, True)
    assert family.folder.database.read_bytes() == before
    assert "the new store is empty" in (report := family.run("repair")[1])
    assert "If you have a backup" in report
    assert family.run("tables")[0] == 0


def test_commits_that_a_damaged_log_hides_are_missed(tmp_path):
    folder = STOCKED.copy_to(tmp_path / "data")
    cut_in_half(folder / "twenties.sqlite-wal")
    assert "it lacks its latest" in twenties("tables", "--data-dir", folder).stderr
    assert "could not be found" in twenties("repair", "--data-dir", folder).stdout


def test_a_repair_that_is_cut_short_can_be_run_again(family, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    family.spoil_entry(3)
    monkeypatch.setattr(repair, "move_into_place", fail)
    with pytest.raises(StoreError, match="no space"):
        asyncio.run(repair.repair_folder(family.folder.path))
    assert "Nothing was lost" in family.run("repair")[1]


def test_a_restore_brings_back_what_was_deleted_but_nobody_who_was_erased(family, tmp_path):
    old = tmp_path / "old"
    old.mkdir()
    shutil.copy(family.folder.good_copies()[0].path, old / "twenties.sqlite")
    assert twenties("backup", tmp_path / "file", "--data-dir", old).returncode == 0
    assert (
        "erased or revoked since the backup stays so"
        in family.run("restore", tmp_path / "file", "--overwrite")[1]
    )
    family.spoil_entry(1)
    assert family.run("repair")[0] == 0
    with family.server:
        assert family.club.organiser.read(STOCKED.deleted)["table"]["settings"]["title"] == "Doomed"
        family.club.organiser.do(STOCKED.deleted, "delete")
        family.assert_nothing_came_back()


def test_a_store_is_copied_once_it_is_used_and_then_daily_and_the_last_seven_are_kept(tmp_path):
    def numbers():
        return [copy.number for copy in folder.good_copies()]

    with Laptop(tmp_path, constants={"twenties.store.sqlite.upkeep._LOOK_SECONDS": 0.02}) as server:
        folder, asha = Folder(server.data_dir), server.guest("Asha")
        assert numbers() == []
        code = asha.create()
        eventually(lambda: numbers() == [1])
        for day in range(1, 9):
            server.set_clock(day * DAY)
            eventually(lambda day=day: numbers()[0] > day)
        eventually(lambda: len(numbers()) == 7)
    assert stored_value(folder.good_copies()[-1].path, "SELECT code FROM entities") == code


def test_a_copy_that_holds_damage_or_does_not_read_back_pushes_out_no_good_one(family, monkeypatch):
    def copy_badly(db, target):
        copy_database(db, target)
        cut_in_half(target)

    (good,), copy_database = family.folder.good_copies(), copies.copy_database
    before = good.path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(Unavailable, match="did not read back"):  # noqa: PT012
        patch.setattr(copies, "copy_database", copy_badly)
        on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
    family.spoil_entry(5)
    assert on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
    assert (family.folder.good_copies(), good.path.read_bytes()) == ([good], before)
    assert family.folder.flawed_copy.exists()


def test_the_doctor_does_not_call_a_copy_good_once_it_is_damaged(family):
    assert "The latest good copy" in family.run("doctor")[1]
    cut_in_half(family.folder.good_copies()[0].path)
    findings = family.run("doctor")[1]
    assert ("latest good copy" in findings, "damaged since it was made" in findings) == (False, True)


def test_one_changed_byte_in_the_log_does_not_cost_the_commits_after_it(tmp_path):
    family = Family(tmp_path, settled=False)
    data = bytearray((log := family.folder.path / "twenties.sqlite-wal").read_bytes())
    data[1_000] ^= 1
    log.write_bytes(data)
    with family.server as server:
        assert "read past the damage" in server.output()
        assert family.games() == GAMES
        assert said(family.club.organiser.history(STOCKED.table))[-1] == "same time next week"


@pytest.mark.parametrize("has_a_copy", [True, False])
def test_a_backup_that_is_later_than_what_a_repair_left_is_taken(family, tmp_path, has_a_copy):
    family.run("backup", tmp_path / "file")
    family.folder.database.unlink()
    if not has_a_copy:
        shutil.rmtree(family.folder.copies)
    assert ("Taken from the copy" if has_a_copy else "the new store is empty") in family.run("repair")[1]
    assert "which the store lacked or was behind on" in family.run("repair", tmp_path / "file")[1]
    assert "Nothing is damaged" in family.run("repair", tmp_path / "file")[1]
    with family.server:
        assert family.games() == GAMES
        family.assert_nothing_came_back()


def test_what_a_restore_replaces_is_saved_and_can_be_put_back(family, tmp_path):
    family.run("backup", tmp_path / "file")
    with family.server as server:
        family.club.enter(family.club.people[:1], family.club.people[1:2], game="29")
        server.stop()
        assert "To go back" in family.run("restore", tmp_path / "file", "--overwrite")[1]
        (aside,) = family.folder.set_aside()
        assert family.run("restore", aside / "replaced.backup", "--overwrite")[0] == 0
        server.start()
        assert family.games() == [*GAMES, "29"]


def test_a_database_that_is_deleted_under_a_running_server_is_saved_whole(tmp_path):
    with Server(tmp_path) as server:
        code, (asha,) = server.table(people=1, start=False)
        asha.do(code, "say", text="just before")
        for file in server.data_dir.glob("twenties.sqlite*"):
            file.unlink(missing_ok=True)
        eventually(lambda: "has been repaired" in server.output() and server.is_ready())
        assert (said(asha.history(code)), "Nothing was lost" in server.output()) == (["just before"], True)


def test_a_copy_from_while_a_table_was_deleted_does_not_delete_it_again(family, tmp_path):
    family.run("backup", tmp_path / "file")
    family.run("delete", STOCKED.table, "--yes")
    on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
    family.run("restore", tmp_path / "file", "--only", STOCKED.table)
    page = stored_value(family.folder.database, "SELECT rootpage FROM sqlite_master WHERE name = 'commands'")
    with family.folder.database.open("r+b") as file:
        file.seek((page - 1) * schema.PAGE_BYTES)
        file.write(bytes(schema.PAGE_BYTES))
    assert "Part of the store could not be read" in family.run("repair")[1]
    assert STOCKED.table in family.run("tables")[1]


def test_a_damaged_club_keeps_its_later_results_whichever_command_is_tried_first(family, tmp_path):
    family.run("backup", file := tmp_path / "file")
    with family.server as server:
        family.club.enter(family.club.people[:1], family.club.people[1:2], game="29")
        server.stop()
        shutil.rmtree(family.folder.copies)
        family.spoil_snapshots(family.club.code)
        status, output = family.run("restore", file, "--only", family.club.code)
        assert (status, "twenties repair" in output, "add --only" in output) == (1, True, False)
        assert "is left out, since no copy holds it" in family.run("repair")[1]
        assert "Took 1 club" in family.run("repair", file)[1]
        server.start()
        assert family.games() == [*GAMES, "29"]


def test_a_repair_adds_a_backups_results_to_a_club_that_has_gone_on_differently(family, tmp_path):
    def enter(*games):
        server.start()
        for game in games:
            family.club.enter(family.club.people[:1], family.club.people[1:2], game=game)
        server.stop()

    server, older, newer = family.server, tmp_path / "older", tmp_path / "newer"
    family.run("backup", older)
    enter("25", "25", "25")
    family.run("backup", newer)
    family.run("restore", older, "--overwrite")
    enter("29")
    assert "Added 3 results" in family.run("repair", newer)[1]
    assert "Added" not in family.run("repair", newer)[1]
    with server:
        assert family.games() == [*GAMES, "25", "25", "25", "29"]


def test_a_deleted_club_comes_back_from_a_backup_and_then_from_a_later_copy(family, tmp_path):
    family.run("backup", file := tmp_path / "file")
    with family.server as server:
        family.club.do(family.club.organiser, "void_result", result=1)
        family.club.enter(family.club.people[:1], family.club.people[1:2], game="29")
        server.stop()
        on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
        family.run("delete", code := family.club.code, "--yes")
        assert f'{code} "The Thomas cousins" has been deleted' in family.run("repair", file)[1]
        said = family.run("restore", file, "--only", code)[1]
        copy = family.folder.good_copies()[0].path
        assert ("Results entered by hand since then are missing" in said, str(copy) in said) == (True, True)
        family.run("repair", copy)
        server.start()
        assert (family.games(), family.club.results()[-1]["void"]) == ([*GAMES, "29"], True)


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_repair_does_not_delete_a_club_that_has_been_restored(family, tmp_path, is_damaged):
    family.run("backup", before := tmp_path / "before")
    family.run("delete", code := family.club.code, "--yes")
    family.run("backup", after := tmp_path / "after")
    on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
    assert f"Club {code} is as it was on" in family.run("restore", before, "--only", code)[1]
    if is_damaged:
        family.spoil_snapshots(code)
    said = family.run("repair", after, before, family.folder.good_copies()[0].path)[1]
    assert re.findall("Took 1 club from (.*?), which", said) == [str(before)] * is_damaged
    with family.server:
        assert family.games() == GAMES


def test_results_are_taken_from_a_later_copy_in_which_the_club_itself_is_damaged(family):
    family.spoil_snapshots(family.club.code)
    on_folder(family.folder.path, lambda store: store.database.upkeep.copy())
    family.run("delete", STOCKED.table, "--yes")  # so that no copy has the last write
    family.folder.database.unlink()
    with family.server:
        assert family.games() == GAMES
        family.assert_nothing_came_back()
