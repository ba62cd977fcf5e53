"""A player deletes their name and messages."""

import base64
import re

from tests.harness.client import play
from tests.harness.processes import Server
from tests.harness.waiting import eventually


def test_every_table_forgets_the_name_and_messages_and_plays_on(server):
    gone = server.guest("Zubeida")
    code, (asha,) = server.table("25", people=1, start=False, rules={"target": 15})
    own = gone.create()
    gone.do(code, "sit")
    gone.do(code, "share", name="Zoravar")
    asha.do(code, "start", fill="steady")
    said = gone.do(code, "say", text="forget this")["seq"]
    asha.do(code, "say", text="keep this", reply_to=said)
    gone.do(own, "say", text="forget this")

    with asha.socket(code) as socket:
        socket.receive()
        assert gone.request("DELETE", "/me").is_success
        assert socket.until(lambda update: update.get("reset"))["table"]["people"][gone.id]["erased"]

    history = asha.history(code)
    everything = str([history, asha.read(code), asha.read(own), asha.get("/me")])
    assert not re.search("Zubeida|Zoravar|forget this", everything)
    assert [event["type"] for event in history[said - 1 : said + 1]] == ["deleted", "said"]
    assert [event["seq"] for event in history] == list(range(1, len(history) + 1))
    assert gone.request("GET", "/me").status_code == 401
    play(code, [asha])
    assert asha.read(code)["table"]["status"] == "finished"


def test_they_leave_the_disk_too(tmp_path):
    def on_disk():
        values = re.findall(rb'"([A-Za-z0-9+/]{24,}={0,2})"', (server.data_dir / "journal").read_bytes())
        return b"".join(base64.b64decode(value + b"==") for value in values if len(value) % 4 == 0)

    with Server(tmp_path) as server:
        gone = server.guest("Zubeida")
        gone.do(gone.create(), "say", text="forget this")
        assert re.search(b"Zubeida.*forget this", on_disk(), re.DOTALL)
        gone.request("DELETE", "/me")
        eventually(lambda: not re.search(b"Zubeida|forget this", on_disk()))
