"""Calls a learner's function as its judge would. Package runner describes the requests and the replies."""

from __future__ import annotations

import ast
import io
import json
import math
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Dict, List, Union

from wordladder_recorder import FILE, Comprehensions, Profiler, Recorder, Stopped, loop_variables

Reply = Dict[str, object]
Value = Union[None, int, str, List["Value"]]

MARK = "\x1ewordladder "
WORDS_FILE = "words.txt"
MOST_MEMORY = 1 << 30
MOST_CALLS = 30_000  # A judge allows one for each of 5,000 words, and more.
JUDGES_MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing".split()
PYTHON_2_NAMES = "xrange raw_input unichr basestring iteritems iterkeys itervalues has_key maxint lowercase".split()


class Discard(io.StringIO):
    """Takes the learner's prints, which are no part of the answer."""

    def write(self, text: str) -> int:
        return len(text)


def judges_names() -> dict[str, object]:
    """Returns the names of a new module that has what a judge imports before a solution starts."""
    sys.modules["solution"] = ModuleType("solution")  # A dataclass looks its module up.
    names = vars(sys.modules["solution"])
    for module in JUDGES_MODULES:
        exec(f"from {module} import *", names)
    exec(f"from builtins import *; import {', '.join(JUDGES_MODULES)}", names)
    return names


def calls(statement: ast.stmt, function: str) -> bool:
    """Reports whether a statement, other than a definition, calls a function or a method of some name."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(function in (getattr(callee, "id", ""), getattr(callee, "attr", "")) for callee in called)


def bare_methods(tree: ast.Module) -> list[str]:
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    return [f.name for f in functions if f.args.args and f.args.args[0].arg == "self"]


def plain(value: object, depth: int = 0) -> Value:
    """Returns a value as JSON can hold it. Whatever is no answer becomes its description."""
    if value is None or isinstance(value, str) and depth > 0:
        return value
    if isinstance(value, (int, float)) and not isinstance(value, bool) and math.isfinite(value) and value % 1 == 0:
        return int(value)
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, dict)) and depth < 3:
        return [plain(item, depth + 1) for item in value]
    return repr(value)[:200]


def is_python_2(error: BaseException) -> bool:
    message = str(error)
    if isinstance(error, SyntaxError):
        return "Missing parentheses in call to" in message
    if isinstance(error, ImportError):
        return error.name in ("Queue", "sets")
    return isinstance(error, (NameError, AttributeError)) and any(f"'{name}'" in message for name in PYTHON_2_NAMES)


def describe(error: BaseException) -> Reply:
    """Names an exception, and the last line of the learner's that it passed through."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        message, lines = error.msg, [error.lineno or 0]
    return {
        "error": f"{type(error).__name__}: {message}".rstrip(": "),
        "line": lines[-1] if lines else 0,
        "outOfMemory": isinstance(error, MemoryError),
        "tooDeep": isinstance(error, RecursionError),
        "python2": is_python_2(error),
    }


def good_solution(start: str, goal: str, words: list[str]) -> int:
    """Solves the problem in the usual way, to show how fast this machine is."""
    unseen = set(words)
    layer, length = [start], 1
    while layer and goal not in layer:
        following = []
        for word in layer:
            for at in range(len(word)):
                for letter in "abcdefghijklmnopqrstuvwxyz":
                    other = word[:at] + letter + word[at + 1:]
                    if other in unseen:
                        unseen.remove(other)
                        following.append(other)
        layer, length = following, length + 1
    return length if layer else 0


class Driver:
    """Holds a loaded program. What the program keeps outside its function lasts from case to case, as on a judge."""

    def __init__(self, text: str, owner: str, function: str, container: str, words_at: str) -> None:
        self.owner = owner
        self.function = function
        self.container = container
        self.words_at = int(words_at)
        self.files = 0
        self.watcher: Recorder | Profiler | None = None
        self.names = judges_names()
        self.names["print"] = self.print
        tree: ast.Module = Comprehensions().visit(ast.parse(text, FILE))
        self.loops = loop_variables(tree)
        self.load(tree)
        methods = {name: self.names[name] for name in bare_methods(tree)}
        if function in methods:
            self.names[owner] = type(owner, (), methods)

    def load(self, tree: ast.Module) -> None:
        """Runs the program's own statements, apart from its tests of the function, which may fail or never end."""
        whole = compile(tree, FILE, "exec", dont_inherit=True)
        for statement in tree.body:
            if calls(statement, self.function):
                continue
            try:
                alone = ast.Module([statement], [])
                exec(compile(alone, FILE, "exec", whole.co_flags, dont_inherit=True), self.names)
            except (Exception, SystemExit):
                is_defined = self.function in self.names or self.owner in self.names
                if not is_defined or isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                    raise

    def print(self, *values: object, sep: str | None = " ", end: str | None = "\n", **_: object) -> None:
        """Prints only into a recording. Even the time to turn a queue into text is not the search's."""
        if isinstance(self.watcher, Recorder):
            self.watcher.printed += (" " if sep is None else sep).join(map(str, values))
            self.watcher.printed += "\n" if end is None else end

    def words_file(self, words: list[str]) -> str:
        """Returns a path that no case has had, since a program may rightly remember what it has read from one."""
        self.files += 1
        path = f"words-{self.files}.txt"
        if os.path.exists(WORDS_FILE):
            os.replace(WORDS_FILE, path)
        else:
            with open(path, "w", encoding="utf-8") as file:
                file.write("\n".join(words) + "\n")
        return path

    def prepare(self, start: str, goal: str, words: list[str]) -> Callable[[], object]:
        """Returns the call for a case, on an object of its own."""
        arguments: list[object] = [start, goal]
        forms: dict[str, Callable[[list[str]], object]] = {"list": list, "set": set, "path": self.words_file}
        arguments.insert(self.words_at, forms[self.container](words))
        function = eval(f"{self.owner}().{self.function}" if self.owner else self.function, self.names)
        return lambda: function(*arguments)

    def answer(self, request: str) -> Reply:
        mode, start, goal, *words = request.split()
        watcher: Recorder | Profiler | None = None
        if mode == "record":
            watcher = Recorder(len(start), self.loops)
        if mode == "profile":
            watcher = Profiler()
        self.watcher = watcher
        reply: Reply = {}
        try:
            call = (lambda: good_solution(start, goal, words)) if mode == "pace" else self.prepare(start, goal, words)
            began = time.perf_counter()
            value = watcher.watch(call) if watcher else call()
            reply = {"value": plain(value), "seconds": time.perf_counter() - began}
        except Stopped:
            reply = {"cut": True}
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # They may hold all the memory that there is.
            reply = describe(error)
        return {**reply, **watcher.report()} if watcher else reply


def serve() -> None:
    requests, replies = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = io.StringIO(), Discard()

    def send(reply: Reply) -> None:
        print("\n" + MARK + json.dumps(reply), file=replies, flush=True)

    try:
        with open(FILE, encoding="utf-8") as file:
            driver = Driver(file.read(), *sys.argv[1:])
    except BaseException as error:
        send(describe(error))
        return
    send({})
    for request in requests:
        send(driver.answer(request))


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    sys.setrecursionlimit(MOST_CALLS)
    threading.stack_size(128 << 20)  # The first thread's has no room for so many.
    threading.Thread(target=serve).start()


if __name__ == "__main__":
    main()
