"""Stores a sample of the present format, once: `./run with python -m tests.hosting.make_sample`."""

import gzip
import json
import tempfile
from pathlib import Path

from tests.harness.client import play
from tests.harness.processes import Server, twenties
from twenties.store.formats import FORMAT

SAMPLES = Path(__file__).with_name("formats")


def seen_by(guest, code):
    """What must be the same whenever the sample is opened."""
    update = guest.read(code)
    return {
        "tag": update["tag"],
        "me": update["me"],
        "hand": update["you"] and update["you"]["hand"],
        "table": {
            key: update["table"][key] for key in ("status", "step", "settings", "seats", "people", "queue")
        },
        "events": guest.history(code),
        "sheet": guest.get(f"/tables/{code}/sheet"),
    }


def fill(server):
    """Tables that wait on people, so that nothing moves when they are opened."""
    tables = {}
    for game, rules in (("25", {"teams": True, "target": 45}), ("28", {"target": 8, "pair": True})):
        code, (asha, sean, meera, niamh) = server.table(game, rules=rules, title="Onam · Nollaig")
        watcher, new_phone = server.guest("മീര"), server.guest("Niamh")
        said = watcher.do(code, "say", text="നല്ല കളി")["seq"]
        watcher.do(code, "queue")
        sean.do(code, "react", to=said, emoji="👏")
        play(code, [asha, sean, meera, niamh], moves=45 if game == "28" else 26)
        meera.do(
            code, "answer", ask=(spare := server.guest("Meera")).do(code, "claim", seat=2)["seq"], allow=True
        )
        meera.do(code, "reclaim")
        new_phone.do(code, "claim", seat=3)
        asha.request("POST", f"/tables/{code}/tickets", json={})
        asha.do(code, "say", id="remembered", text="back in a minute", reply_to=said)
        tables[code] = [asha, sean, meera, niamh, watcher, spare]
    code, (asha,) = server.table("29", people=1, start=False)
    asha.do(code, "share", name="Nana")
    asha.do(code, "add_bot", level="expert")
    return {**tables, code: [asha]}


def main():
    folder = SAMPLES / str(FORMAT)
    folder.mkdir()  # a sample that exists is never replaced
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        expected = [
            {
                "code": code,
                "guests": [{"id": it.id, "name": it.name, "token": it.token} for it in guests],
                "hands": [seen_by(it, code)["hand"] for it in guests],
                "host_sees": seen_by(guests[0], code),
            }
            for code, guests in fill(server).items()
        ]
        twenties("backup", folder / "backup", *server.store_flags).check_returncode()
        (folder / "journal.gz").write_bytes(gzip.compress((server.data_dir / "journal").read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
