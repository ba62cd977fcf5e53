"""Plays one seat to the end of a match: python seat.py http://localhost:2528 [CODE]

With no code it makes a table and fills it with bots. It needs the httpx and websockets packages.
"""

import json
import sys
import uuid

import httpx
from websockets.sync.client import connect


def main(server: str, code: str | None = None) -> None:
    api = f"{server}/api/v1"
    guest = httpx.post(f"{api}/guests", json={"name": "Script"}).raise_for_status().json()
    headers = {"Authorization": f"Bearer {guest['token']}"}
    opening: dict[str, object] = {"type": "sit"}
    if code is None:
        table = {"game": "25", "players": 4, "pace": "instant"}
        code = httpx.post(f"{api}/tables", json=table, headers=headers).raise_for_status().json()["code"]
        opening = {"type": "start", "fill": "steady"}

    with connect(f"ws{api.removeprefix('http')}/tables/{code}/ws", additional_headers=headers) as socket:

        def send(command: dict[str, object]) -> None:
            socket.send(json.dumps({"id": uuid.uuid4().hex, **command}))

        send(opening)
        answered = None
        for frame in map(json.loads, socket):
            if frame["type"] == "error" and frame["code"] != "stale":
                sys.exit(frame["message"])
            if frame["type"] != "update":
                continue
            step, you = frame["table"]["step"], frame["you"]
            if frame["table"]["status"] == "finished":
                print("Final scores:", frame["table"]["game"]["scores"])
                return
            # Chat brings updates too, so answer each step once.
            if you and you["legal"] and step != answered:
                answered = step
                send({"type": "move", "move": you["legal"][0], "step": step})


if __name__ == "__main__":
    main(*sys.argv[1:])
