"""boardgame.io: its server, and four clients that send what its own Socket.IO client would."""

import shutil
import socket
import subprocess
from pathlib import Path

from msgspec import Raw, Struct, json

from bench.load.table import SEATS, Table
from bench.load.wire import Http
from tests.harness.processes import Process

FOLDER = Path(__file__).parent.parent / "rival"

_OPEN, _PING, _PONG = b"0", b"2", b"3"
_CONNECT, _EVENT = b"40/tricks,", b"42/tricks,"


class RivalServer(Process):
    def __init__(self, folder: Path, *, stores: bool) -> None:
        super().__init__(folder)
        self._storage = [str(folder / "matches")] if stores else []

    def command(self) -> list[str]:
        if not (FOLDER / "node_modules").is_dir():
            subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=FOLDER, check=True)
        # `node` may be a launcher, and killing that would leave the server running.
        node = subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()
        return [node, str(FOLDER / "server.js"), str(self.port), *self._storage]

    def environment(self) -> dict[str, str]:
        return {**super().environment(), "NODE_ENV": "production"}

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class _View(Struct):
    hand: list[str]
    trick: list[str]


class _Context(Struct, rename="camel"):
    current_player: str


class _State(Struct, rename={"view": "G", "step": "_stateID"}):
    view: _View
    ctx: _Context
    step: int


class _Sync(Struct):
    state: _State


_read_event = json.Decoder(list[Raw]).decode
_read_state = json.Decoder(_State).decode


class RivalTable(Table):
    def __init__(self, port: int, seed: int) -> None:
        super().__init__(port, seed)
        self._match = ""
        self._credentials: list[str] = []
        self._states: dict[int, _State] = {}

    def set_up(self, http: Http) -> None:
        self._match = http.post("/games/tricks/create", {"numPlayers": 4})["matchID"]
        for seat in SEATS:
            player = {"playerID": str(seat), "playerName": f"Player {seat}"}
            joined = http.post(f"/games/tricks/{self._match}/join", player)
            self._credentials.append(joined["playerCredentials"])

    def address(self, seat: int) -> tuple[str, dict[str, str]]:
        return "/socket.io/?EIO=4&transport=websocket", {}

    def hear(self, seat: int, message: bytes) -> None:
        if message.startswith(_EVENT):
            name, _, body, *_ = _read_event(message[len(_EVENT) :])
            if bytes(name) == b'"update"':
                self._show(seat, _read_state(body))
            elif bytes(name) == b'"sync"':
                self._show(seat, json.decode(body, type=_Sync).state)
        elif message == _PING:
            self.sockets[seat].send(_PONG)
        elif message.startswith(_OPEN):
            self.sockets[seat].send(_CONNECT)
        elif message.startswith(_CONNECT):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], 4)

    def send_move(self) -> None:
        seat = int(self._states[0].ctx.current_player)
        state = self._states[seat]
        hand, trick = state.view.hand, state.view.trick
        card = self.random.choice([card for card in hand if trick and card[1] == trick[0][1]] or hand)
        move = {"type": "play", "args": [card], "playerID": str(seat), "credentials": self._credentials[seat]}
        self._emit(seat, "update", {"type": "MAKE_MOVE", "payload": move}, state.step, self._match, str(seat))

    def _show(self, seat: int, state: _State) -> None:
        self._states[seat] = state
        self.shown(seat, state.step)

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(_EVENT + json.encode(event))
