"""The `twenties` command."""

from twenties.cli.main import main

__all__ = ["main"]
