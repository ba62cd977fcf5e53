"""Measurements, each run by one command on loopback."""
