"""A chat and its files across workers, restarts, backups, restores and repairs."""

import asyncio
from functools import partial

import pytest
import redis

from tests.harness.chats import Chat
from tests.harness.clubs import Club
from tests.harness.media import recording
from tests.harness.processes import Redis, Server, twenties
from tests.harness.shifted import shift_clock
from tests.harness.waiting import eventually
from tests.store.helpers import files_holding, flip_a_byte_of, on_folder, stored_value
from tests.store.stocked import NO_UPKEEP
from twenties.store.backup import read_backup
from twenties.store.errors import Damaged
from twenties.store.records import File, Image
from twenties.store.redis.keys import entity_keys
from twenties.store.sqlite.folder import Folder
from twenties.store.store import open_store


def run(server, *args):
    done = twenties(*args, *server.store_flags)
    return done.returncode, done.stdout + done.stderr


def on_store_of(server, work):
    """On the embedded store, the server must have been stopped."""

    async def opened():
        flag, place = server.store_flags
        async with open_store(place if flag == "--redis" else None, server.data_dir) as store:
            return await work(store)

    return asyncio.run(opened())


def shelved(chat):
    server = chat.people[0].server
    if "--redis" in server.store_flags:
        return set(on_store_of(server, lambda store: store.files.shelf.ids(chat.code)))
    return {path.name for path in (server.data_dir / "media" / chat.code).glob("*")}


def held_by(backup):
    """All that its entities hold, and its files' ids."""
    with backup.open("rb") as source:
        records = list(read_backup(source))
    return str([it for it in records if isinstance(it, Image)]), {
        it.id for it in records if isinstance(it, File)
    }


class Week:
    """Seán sends words and files, and later takes back all but one of each."""

    def __init__(self, chat):
        self.chat, (self.asha, self.sean, meera) = chat, chat.people
        _, self.kept = chat.post(self.sean, recording(), "this stays")
        self.edited = chat.say(self.sean, "secret one")
        self.deleted, photo = chat.post(self.sean, text="secret two")
        chat.do(self.sean, "set_face", media=(face := chat.upload(self.sean)))
        self.gone = [photo, face, chat.post(meera, text="secret three")[1]]

    def take_back(self):
        self.chat.do(self.sean, "edit", message=self.edited, text="better words")
        self.chat.do(self.sean, "delete", message=self.deleted)
        self.chat.do(self.sean, "set_face", media=None)
        self.chat.people[2].request("DELETE", "/me").raise_for_status()

    def assert_only_the_rest_is_at(self, server):
        chat = self.chat.at(server)
        shown, asha = str([chat.history(), chat.read()]), chat.people[0]
        assert [it for it in ("this stays", "secret", *self.gone) if it in shown] == ["this stays"]
        assert [chat.fetch(asha, id).status_code for id in (self.kept, *self.gone)] == [200, 404, 404, 404]
        assert shelved(chat) == {self.kept}


@pytest.mark.parametrize("kind", ["tables", "clubs"])
def test_a_second_worker_serves_the_files_and_forgets_what_is_taken_back(
    server_on_redis, shared_redis, tmp_path, kind
):
    week = Week(Chat.on(server_on_redis, kind))
    with Server(tmp_path, redis_url=shared_redis.url) as other:
        there = week.chat.at(other)
        asha, sean, _ = there.people
        assert {there.fetch(asha, id).status_code for id in (week.kept, *week.gone)} == {200}
        with there.socket(asha) as socket:
            socket.receive()
            socket.reach(week.chat.do(week.sean, "edit", message=week.edited, text="secret four"))
            assert "secret one" not in str(there.read())
            socket.reach(week.chat.do(week.sean, "delete", message=week.chat.say(week.sean, "secret five")))
            assert ("reset" in socket.update, "secret five" in str(there.read())) == (False, False)
            week.take_back()
            socket.reach(week.chat.read()["seq"])
            week.assert_only_the_rest_is_at(other)
        there.say(sean, "", media=week.chat.upload(week.sean))
        assert other.faults() == []


def test_a_backup_moves_a_chat_to_the_other_store_and_no_restore_undoes_a_deletion(tmp_path, redis_url):
    early, later, last = (tmp_path / name for name in ("early", "later", "last"))
    with Server(tmp_path, redis_url=redis_url) as server:
        weeks = [Week(Chat.on(server, kind)) for kind in ("clubs", "tables")]
        assert run(server, "backup", early)[0] == 0
        for number in range(12):
            weeks[0].chat.say(weeks[0].asha, f"message {number}")
        run(server, "backup", later)
        for week in weeks:
            week.take_back()
            week.assert_only_the_rest_is_at(server)
        run(server, "backup", last)
        assert ("secret" in held_by(last)[0], held_by(last)[1]) == (False, {it.kept for it in weeks})
        assert redis_url or files_holding("secret t", server.data_dir) == []
        server.stop()
        for backup in (early, later):
            assert run(server, "restore", backup, "--overwrite")[0] == 0
        server.start()
        for week in weeks:
            week.assert_only_the_rest_is_at(server)
        assert server.faults() == []

    with Redis(tmp_path / "other redis") as spare:
        other = Server(tmp_path / "other", redis_url=None if redis_url else spare.url)
        assert run(other, "restore", last)[0] == 0
        with other:
            for week in weeks:
                week.assert_only_the_rest_is_at(other)
                assert week.chat.at(other).event(week.edited)["text"] == "better words"


@pytest.mark.parametrize("damaged", ["the snapshot", "the lines"])
def test_copies_share_the_files_and_a_repair_from_one_brings_nothing_back(tmp_path, damaged):
    with Server(tmp_path, constants=NO_UPKEEP) as server:
        week, folder = Week(club := Chat.on(server, "clubs")), Folder(server.data_dir)
        content = club.fetch(week.asha, week.kept).content
        server.stop()
        on_folder(folder.path, lambda store: store.database.upkeep.copy())
        holders = [
            it for it in folder.path.rglob("*") if it.is_file() and content[-900:-700] in it.read_bytes()
        ]
        assert holders == [folder.media / club.code / week.kept]

        server.start()
        if damaged == "the lines":  # with no erasure, which by itself keeps every old line out
            retracted = club.do(week.sean, "delete", message=week.edited)
        else:
            week.take_back()
        server.stop()
        spoil = [("SELECT snapshot FROM entities",)]
        if damaged == "the lines":
            spoil = [("SELECT line FROM log WHERE seq = ?", seq) for seq in (week.edited, retracted)]
        for query in spoil:
            flip_a_byte_of(stored_value(folder.database, *query), folder.database)
        assert run(server, "repair")[0] == 0
        server.start()
        assert "secret one" not in str(club.history())
        if damaged == "the snapshot":
            week.assert_only_the_rest_is_at(server)


def test_a_club_whose_snapshot_is_damaged_keeps_its_chat_as_it_last_stood(tmp_path, redis_url):
    with Server(tmp_path, redis_url=redis_url, constants=NO_UPKEEP) as server:
        week = Week(chat := Chat.on(server, "clubs"))
        club = Club(chat.code, chat.people)
        poll = chat.do(week.asha, "poll", text="Tea?", options=["Yes", "No"])
        dropped = club.second_device(week.sean)
        run(server, "backup", tmp_path / "early")
        club.join(niamh := server.guest("Niamh"))
        run(server, "backup", tmp_path / "later")
        week.take_back()
        club.join(late := server.guest("Latecomer"))
        club.do(week.sean, "drop", device=dropped.id)
        chat.do(week.sean, "vote", message=poll, option=1)
        said, photo = chat.post(late, text="hello all")
        chat.do(week.asha, "pin", seq=said)
        before = [it for it in chat.history() if it["type"] == "said"]
        server.stop()

        if redis_url:
            redis.Redis.from_url(redis_url).hset(entity_keys(chat.code).head, "snapshot", "spoilt")
        else:
            database = Folder(server.data_dir).database
            flip_a_byte_of(stored_value(database, "SELECT snapshot FROM entities"), database)
        assert "messages are all kept" in run(server, "repair", tmp_path / "early", tmp_path / "later")[1]
        server.start()
        assert [it for it in chat.history() if it["type"] == "said"] == before
        assert [it["text"] for it in before] == ["this stays", "better words", "Tea?", "hello all"]
        assert (shelved(chat), chat.fetch(week.asha, photo).status_code) == ({week.kept, photo}, 200)
        now = chat.read()
        assert [it["name"] for it in now["members"]] == ["Asha", "Seán", "Niamh"]
        assert ([it["id"] for it in now["former"]], now["pinned"]) == ([before[-1]["by"]], said)
        assert (bool(club.id_of(niamh)), club.id_of(dropped)) == (True, None)
        assert chat.say(week.sean, "still here") > said
        assert server.faults() == []


def test_a_damaged_file_is_named_costs_only_itself_and_comes_back_from_a_backup(tmp_path, redis_url):
    with Server(tmp_path, redis_url=redis_url) as server:
        club = Chat.on(server, "clubs", people=1)
        asha, said = club.people[0], f"A photo or a recording at {club.code} is damaged or missing."
        sound, changed, missing = (club.post(asha)[1] for _ in range(3))
        run(server, "backup", tmp_path / "good")
        server.stop()

        async def spoil(store):
            stored = await store.files.shelf.get(club.code, changed)
            await store.files.shelf.put(club.code, changed, stored[:300] + b"!!" + stored[302:])
            await store.files.shelf.drop(club.code, [missing])

        def statuses():
            return [club.fetch(asha, id).status_code for id in (sound, changed, missing)]

        on_store_of(server, spoil)
        server.start()
        assert (statuses(), said in server.output()) == ([200, 404, 404], True)
        for command in (["doctor", "--port", server.port], ["backup", tmp_path / "flawed"]):
            status, output = run(server, *command)
            assert (status, said in output) == (1, True), output
        server.stop()
        assert "are lost, unless a backup has them: 2." in run(server, "repair", tmp_path / "flawed")[1]
        assert run(server, "backup", tmp_path / "mended")[0] == 0
        assert "taken from a backup: 2." in run(server, "repair", tmp_path / "good")[1]
        server.start()
        assert statuses() == [200] * 3


def test_files_that_were_never_sent_are_cleared_and_so_are_a_deleted_chats(tmp_path, redis_url):
    (shift := tmp_path / "shift").write_text("0")
    with Server(tmp_path, redis_url=redis_url, prepare=partial(shift_clock, shift)) as server:
        club, table = Chat.on(server, "clubs", people=2), Chat.on(server, "tables", people=1)
        asha, sean = club.people
        (_, sent), unsent = club.post(asha), club.upload(asha)
        club.upload(sean)
        sean.request("DELETE", "/me").raise_for_status()
        table.post(table.people[0])
        table.do(table.people[0], "delete")
        assert (shelved(club), shelved(table)) == ({sent, unsent}, set())

        server.stop()
        shift.write_text(str(3 * 3_600))
        if redis_url:  # whose own clock has not moved
            (client := redis.Redis.from_url(redis_url)).delete(*client.keys("*files cleared*"))
        server.start()
        assert club.refused(asha, "say", media=unsent) == "no_such_upload"
        eventually(lambda: shelved(club) == {sent})
        club.do(asha, "delete")
        assert shelved(club) == set()


def test_a_files_name_in_a_backup_cannot_lead_out_of_its_folder(tmp_path):
    with pytest.raises(Damaged):
        on_folder(tmp_path, lambda store: store.files.put(File("KWRTPL", "../../lock", b"x")))
