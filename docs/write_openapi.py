"""Writes openapi.json, a snapshot that makes any change to the API show in review."""

import json
from pathlib import Path

from twenties.api.app import create_app
from twenties.api.openapi import document

TARGET = Path(__file__).with_name("openapi.json")


def snapshot() -> str:
    return json.dumps(document(create_app(None)), indent=1, ensure_ascii=False, sort_keys=True) + "\n"


if __name__ == "__main__":
    TARGET.write_text(snapshot(), encoding="utf-8")
