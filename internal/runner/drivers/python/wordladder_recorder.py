"""Watches a learner's program line by line. It knows what a word is, and nothing of searching.

Package finding describes what is reported. The file's name keeps it apart from the learner's own modules.
"""

from __future__ import annotations

import ast
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Dict, List, Optional, Tuple, Union

Item = Union[None, int, str, List["Item"]]
Tracer = Callable[[FrameType, str, object], Optional["Tracer"]]
Report = Dict[str, object]
LoopVariables = Dict[Tuple[int, int], List[str]]

FILE = "solution.py"
MOST_STEPS = 40_000
MOST_ITEMS = 400
LONGEST_RECORDING = 4_000_000  # A program whose collections explode is stopped at so many characters of them.
LONGEST_TEXT = 20
LONGEST_PRINT = 300
SEQUENCES = (list, tuple, deque)
SETS = (set, frozenset)


class Stopped(BaseException):
    """Ends a program of which enough has been seen."""


class Comprehensions(ast.NodeTransformer):
    """Gives each comprehension a call of its own, as it had before Python 3.12.

    Otherwise its variables would seem to be the function's, and a recording would depend on the version.
    """

    def enclose(self, node: ast.ListComp | ast.SetComp | ast.DictComp) -> ast.expr:
        self.generic_visit(node)
        is_tied = any(isinstance(part, (ast.NamedExpr, ast.Await)) for part in ast.walk(node))
        if sys.version_info < (3, 12) or is_tied or any(loop.is_async for loop in node.generators):
            return node
        items, node.generators[0].iter = node.generators[0].iter, ast.Name(".0", ast.Load())
        parameters = ast.arguments([], [ast.arg(".0")], None, [], [], None, [])
        call = ast.Call(ast.Lambda(parameters, node), [items], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    visit_ListComp = visit_SetComp = visit_DictComp = enclose


def loop_variables(tree: ast.Module) -> LoopVariables:
    """Returns the variables of each for loop, by the lines of its heading and of the start of its body."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For) and node.body[0].lineno > node.lineno]
    return {
        (loop.lineno, loop.body[0].lineno): [part.id for part in ast.walk(loop.target) if isinstance(part, ast.Name)]
        for loop in loops
    }


def fields_of(value: object) -> dict[str, object]:
    """Returns the attributes of an object of the learner's, or of one of Python's queues."""
    if isinstance(value, type):
        return dict(vars(value)) if value.__module__ == "solution" else {}
    if type(value).__module__ in ("solution", "queue"):
        return {**fields_of(type(value)), **getattr(value, "__dict__", {})}
    return {}


def variables_of(frame: FrameType) -> Iterator[tuple[str, object]]:
    """Yields the globals that a frame's code names, its locals, and the attributes of both."""
    named = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    for name, value in {**named, **frame.f_locals}.items():
        if name.isidentifier():
            yield name, value
            for field, inner in fields_of(value).items():
                if not field.startswith("__"):
                    yield f"{name}.{field}", inner


def shape_of(value: object) -> str:
    if isinstance(value, dict):
        return "map"
    if isinstance(value, SETS):
        return "set"
    return "list" if isinstance(value, SEQUENCES) else ""


def encode(value: object, depth: int = 0) -> Item:
    """Returns strings and whole numbers as they are, and collections as lists. A map's items are pairs."""
    if isinstance(value, str) or type(value) is int:
        return value
    if depth > 3:
        return None
    if isinstance(value, dict):
        return [encode(pair, depth) for pair, _ in zip(value.items(), range(MOST_ITEMS))]
    if isinstance(value, SEQUENCES + SETS):
        return [encode(item, depth + 1) for item, _ in zip(value, range(MOST_ITEMS))]
    return [encode(field, 4) for name, field in fields_of(value).items() if not name.startswith("__")] or None


class Watcher:
    """Calls note for each event in the learner's code, for up to some seconds."""

    seconds = 5.0

    def watch(self, call: Callable[[], object]) -> object:
        self.deadline = time.perf_counter() + self.seconds
        sys.settrace(self.trace)
        try:
            return call()
        finally:
            sys.settrace(None)

    def trace(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        if frame.f_code.co_filename != FILE:
            return None
        self.note(frame, event)
        return self.trace

    def note(self, frame: FrameType, event: str) -> None:
        raise NotImplementedError


class Call:
    """A call that is under way: the line that it is running, and its variables as they were last noted."""

    def __init__(self) -> None:
        self.line = 0
        self.variables: dict[str, object] = {}


class Recorder(Watcher):
    """Notes each line that has run, with the variables that it changed."""

    def __init__(self, letters: int, loops: LoopVariables) -> None:
        self.letters = letters
        self.loops = loops
        self.steps: list[Report] = []
        self.calls: list[Call] = []
        self.ids: dict[int, int] = {}
        self.kept: list[object] = []  # Keeping a collection alive keeps its id its own.
        self.contents: dict[int, Item] = {}
        self.printed = ""  # since the last step
        self.length = 0  # of the collections that have been noted, as text

    def note(self, frame: FrameType, event: str) -> None:
        is_full = len(self.steps) >= MOST_STEPS or self.length > LONGEST_RECORDING
        if is_full or time.perf_counter() > self.deadline:
            raise Stopped
        if event == "call":
            caller = self.calls[-1].line if self.calls else 0
            self.calls.append(Call())
            self.add_step(frame, frame.f_code.co_firstlineno, {"call": self.heading(frame.f_code, caller)})
            return
        call = self.calls[-1]
        # A loop's variables are noted in every turn, even if it gives them what they held before.
        for name in self.loops.get((call.line, frame.f_lineno), []):
            call.variables[name] = Ellipsis
        if event != "exception" and call.line:
            self.add_step(frame, call.line, {})
        call.line = frame.f_lineno
        if event == "return":
            self.calls.pop()

    def heading(self, code: CodeType, caller: int) -> Report:
        return {"from": caller, "params": code.co_varnames[:code.co_argcount]}

    def add_step(self, frame: FrameType, line: int, extra: Report) -> None:
        known = self.calls[-1].variables
        changed: Report = {}
        collections: Report = {}
        for name, value in variables_of(frame):
            noted = self.reference(value, collections)
            if noted != known.get(name):
                known[name] = changed[name] = noted
        if self.printed:
            extra["printed"], self.printed = self.printed[:LONGEST_PRINT], ""
        self.steps.append({"line": line, "depth": len(self.calls), "set": changed, "collections": collections, **extra})

    def reference(self, value: object, collections: Report) -> Report | None:
        """Returns what a variable holds, and adds a collection that has changed to those of the step."""
        if isinstance(value, str):
            return {"word" if len(value) == self.letters else "text": value} if len(value) <= LONGEST_TEXT else None
        if type(value) is int:
            return {"number": value} if abs(value) < 1 << 31 else None
        if not shape_of(value):
            return None
        if id(value) not in self.ids:
            self.kept.append(value)
            self.ids[id(value)] = len(self.kept)
        number, items = self.ids[id(value)], encode(value)
        if items != self.contents.get(number):
            self.contents[number] = items
            self.length += len(str(items))
            collections[str(number)] = {"shape": shape_of(value), "items": items}
        return {"collection": number}

    def report(self) -> Report:
        return {"steps": self.steps}


class Cost:
    """What one line has cost, and the large collections that were in scope when it was last looked at."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.runs = 0
        self.seconds = 0.0
        self.large: list[Report] = []


def large_collections(frame: FrameType) -> list[Report]:
    return [
        {"name": name, "shape": shape_of(value), "size": len(value)}
        for name, value in variables_of(frame)
        if isinstance(value, (dict,) + SEQUENCES + SETS) and len(value) >= 100
    ]


class Profiler(Watcher):
    """Counts and times each line. The time of a call is its callee's."""

    seconds = 1.0

    def __init__(self) -> None:
        self.costs: dict[int, Cost] = {}
        self.running = Cost(0)
        self.since = time.perf_counter()

    def note(self, frame: FrameType, event: str) -> None:
        now = time.perf_counter()
        self.running.seconds += now - self.since
        if now > self.deadline:
            raise Stopped
        if event == "line":
            if frame.f_lineno not in self.costs:
                self.costs[frame.f_lineno] = Cost(frame.f_lineno)
            cost = self.running = self.costs[frame.f_lineno]
            cost.runs += 1
            if cost.runs & (cost.runs - 1) == 0:  # Looking is slow, so it is done ever more rarely.
                cost.large = large_collections(frame)
        elif event == "return" and frame.f_back and frame.f_back.f_code.co_filename == FILE:
            self.running = self.costs.get(frame.f_back.f_lineno, self.running)
        self.since = time.perf_counter()

    def report(self) -> Report:
        return {"costs": [vars(cost) for cost in self.costs.values()]}
