"""What a solver has at home, and would not have here."""

import builtins
import io
import os
import sys
import time
import types
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from watching import TOP

# The package `aocd` is taken to read this file.
AOCD_FILE = "aocd"


def install(stdin: str) -> None:
    give_stdin_a_size(len(stdin.encode()))
    time.sleep = sleep
    time.time, time.perf_counter = never_still(time.time), never_still(time.perf_counter)
    builtins.open = io.open = open_without_closing
    # A new list, so that the harness can put the old one back.
    sys.meta_path = [*sys.meta_path, OwnModules]
    add_aocd()


def give_stdin_a_size(size: int) -> None:
    """At home it is a file, which some solvers read in one call."""
    real_fstat = os.fstat

    def fstat(number: int) -> os.stat_result:
        found = real_fstat(number)
        return os.stat_result((*found[:6], size, *found[7:])) if number == 0 else found

    os.fstat = fstat


def never_still(clock: Callable[[], float]) -> Callable[[], float]:
    """A browser's clock is coarse, and a solver may divide by the time that it took."""
    last = 0.0

    def read() -> float:
        nonlocal last
        last = max(clock(), last + 1e-6)
        return last

    return read


def sleep(seconds: float) -> None:
    """Pyodide's own cannot be interrupted at the time limit."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def open_without_closing(file: Any, *rest: Any, real_open: Any = open, **options: Any) -> Any:
    """The next run needs the three standard streams too."""
    return real_open(file, *rest, **options | ({"closefd": False} if file in (0, 1, 2) else {}))


class OwnModules:
    """At home, `pip install -e` or PYTHONPATH lets a solver import from any folder of its project."""

    @staticmethod
    def find_spec(name: str, package_path: Any, _: Any = None) -> ModuleSpec | None:
        if package_path is not None:
            return None
        folders = [folder for folder, _, files in os.walk(TOP) if "__init__.py" not in files]
        specs = [PathFinder.find_spec(name, [folder]) for folder in folders]
        # A mere folder of that name has no origin. To choose among several modules would be a guess.
        modules = [spec for spec in specs if spec and spec.origin]
        return modules[0] if len(modules) == 1 else None


def add_aocd() -> None:
    """The package that downloads inputs and submits answers. This one sends nothing."""

    def get_data(*_: Any, **__: Any) -> str:
        with open(AOCD_FILE, encoding="utf-8") as file:
            return file.read().rstrip("\r\n")

    def submit(answer: Any, part: Any = None, *_: Any, **__: Any) -> None:
        print(f"Part {part}: {answer}" if part else answer, file=sys.stderr)

    class Puzzle:
        input_data = property(get_data)

        def __init__(self, *_: Any, **__: Any) -> None:
            pass

        def __setattr__(self, name: str, value: Any) -> None:
            vars(self)[name] = value
            answers = {"answer_a": {"a": value}, "answer_b": {"b": value}}.get(name, {})
            for part, answer in zip("ab", value) if name == "answers" else answers.items():
                submit(answer, part)

    def look_up(name: str) -> Any:
        lazy = {"data": get_data, "lines": lambda: get_data().splitlines(), "puzzle": Puzzle}
        if name not in lazy:
            raise AttributeError(f"module 'aocd' has no attribute '{name}'")
        return lazy[name]()

    aocd, models = types.ModuleType("aocd"), types.ModuleType("aocd.models")
    vars(aocd).update(get_data=get_data, submit=submit, models=models, __getattr__=look_up)
    aocd.__all__ = ["data", "get_data", "lines", "submit"]
    vars(models).update(Puzzle=Puzzle)
    sys.modules.update({"aocd": aocd, "aocd.models": models})
