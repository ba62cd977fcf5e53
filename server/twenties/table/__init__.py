"""The rules of the room: who sits, who hosts, what a command does. Pure, like the engine."""
