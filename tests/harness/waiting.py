import os
import time

import pytest

# Generous, since it is only ever reached by a test that is failing.
PATIENCE = 45


def eventually(condition, timeout=PATIENCE):
    """The condition's value, as soon as it is truthy."""
    give_up = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < give_up, "The condition never came true."
        time.sleep(0.02)
    return value


def missing(what):
    """Skips a test that needs a program which is not installed. On CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed.")
