"""Serves a driver's requests as calls, in a browser, where one Python outlives many programs."""

from __future__ import annotations

import io
import json
import sys

from wordladder_driver import MOST_CALLS, Discard, Driver, describe, judges_names

drivers: list[Driver] = []


def start(text: str, *arguments: str) -> str:
    """Replaces the program, and returns the first reply."""
    drivers.clear()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Discard(), Discard()
    sys.setrecursionlimit(MOST_CALLS)
    try:
        drivers.append(Driver(text, *arguments))
    except BaseException as error:
        return json.dumps(describe(error))
    return "{}"


def ask(request: str) -> str:
    return json.dumps(drivers[0].answer(request))


judges_names()  # The first program need not wait for the judge's imports.
