"""Four phones playing Twenty-Eight, with the same requests that the web app makes."""

from itertools import count

from msgspec import Raw, Struct, json

from bench.load.table import SEATS, Table
from bench.load.wire import Http

NAMES = ("Asha", "Seán", "Meera", "Niamh")
_ids = count()


class _Board(Struct):
    turn: int | None


class _Public(Struct):
    status: str
    step: int
    game: _Board


class _Holding(Struct):
    legal: list[str]


class _Event(Struct):
    seq: int


class Message(Struct):
    type: str
    seq: int = 0
    tag: str = ""
    reset: bool = False
    events: Raw = Raw(b"[]")
    table: _Public | None = None
    you: Raw = Raw()

    def event_numbers(self) -> list[int]:
        return [event.seq for event in json.decode(self.events, type=list[_Event])]


_read_message = json.Decoder(Message).decode
_read_holding = json.Decoder(_Holding).decode


class TwentiesTable(Table):
    def __init__(self, port: int, seed: int) -> None:
        super().__init__(port, seed)
        self.code = ""
        self.guests: list[dict[str, str]] = []  # each one's headers
        self.updates: dict[int, Message] = {}  # each seat's latest, which is also its cursor
        self.rules: dict[str, int] = {}

    @property
    def public(self) -> _Public:
        table = self.updates[0].table
        assert table
        return table

    def set_up(self, http: Http) -> None:
        for name in NAMES[len(self.guests) :]:
            token = http.post("/api/v1/guests", {"name": name})["token"]
            self.guests.append({"Authorization": f"Bearer {token}"})
        wanted = {"game": "28", "players": 4, "rules": self.rules}
        self.code = http.post("/api/v1/tables", wanted, self.guests[0])["code"]
        for seat in SEATS[1:]:
            self.post(http, seat, type="sit")
        self.post(http, 0, type="start")

    def post(self, http: Http, seat: int, **command: object) -> None:
        http.post(f"/api/v1/tables/{self.code}/commands", _with_id(command), self.guests[seat])

    def address(self, seat: int) -> tuple[str, dict[str, str]]:
        held = self.updates.get(seat)
        cursor = f"&after={held.seq}&tag={held.tag}" if held else ""
        return f"/api/v1/tables/{self.code}/ws?presence=on{cursor}", self.guests[seat]

    def hear(self, seat: int, message: bytes) -> None:
        update = _read_message(message)
        if update.table:
            self.updates[seat] = update
            self.shown(seat, update.table.step)
        elif update.type == "error":
            self.faults.append(message.decode())

    def send_move(self) -> None:
        seat = self.public.game.turn
        assert seat is not None
        update = self.updates[seat]
        legal = _read_holding(update.you).legal
        # Bidding at random would reach 28 at once. The first choice is to pass, or else the lowest bid.
        move = self.random.choice(legal) if legal[0].startswith("play") else legal[0]
        self._send(seat, type="move", move=move, step=self.public.step, tag=update.tag)

    def deal_if_needed(self) -> bool:
        if self.public.game.turn is None:
            self._send(0, type="rematch" if self.public.status == "finished" else "next_deal")
        return self.public.game.turn is None

    def _send(self, seat: int, **command: object) -> None:
        self.sockets[seat].send(json.encode(_with_id(command)))


def _with_id(command: dict[str, object]) -> dict[str, object]:
    return {"id": f"{next(_ids):016x}", **command}
