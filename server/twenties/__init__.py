"""The Twenties server. Its Python is internal: programs use the HTTP API or `twenties_engine`."""
