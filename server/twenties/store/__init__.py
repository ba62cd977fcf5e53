"""Where tables and guests are kept: Redis, or an embedded one with a journal."""
