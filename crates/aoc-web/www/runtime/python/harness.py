"""Runs a Python solver as `python3 solver.py` would in its own folder, and leaves nothing of it behind."""

import contextlib
import functools
import gc
import importlib
import json
import linecache
import os
import re
import shutil
import signal
import sys
import traceback
import types
import zipimport
from collections.abc import Iterator
from typing import Any

import stand_ins
import watching
from watching import TOP, name_of

PYTHON_2 = re.compile(
    r"Missing parentheses in call to|multiple exception types|Lambda expression parameters"
    r"|Function parameters cannot be|name '(xrange|raw_input|unicode|unichr|long|cmp)' is not"
    r"|attribute '(iteritems|itervalues|iterkeys|has_key|maxint|uppercase|lowercase|letters|izip)'"
    r"|module named '(md5|Queue|sets|cPickle|StringIO)'"
)

type End = str | dict[str, str]

packages: set[str] = set()


class TimeIsUp(BaseException):
    pass


def prepare(names: list[str]) -> None:
    """Packages are slow to import, and are kept as they are. The standard library has state, such as the handlers of
    `logging`, so each run imports that afresh, from code that is compiled only once."""
    zipimport._get_module_code = functools.cache(zipimport._get_module_code)
    before = set(sys.modules)
    packages.update(names)
    for package in packages:
        importlib.import_module(package)
    for name in sys.modules.keys() - before:
        if name.split(".")[0] in sys.stdlib_module_names:
            del sys.modules[name]
    # The solver may have modules of these names.
    for name in (__name__, stand_ins.__name__, watching.__name__):
        del sys.modules[name]
    gc.freeze()


def run(task_json: str, witness: Any) -> str:
    """Gives how the solver ended, and where, as JSON."""
    task = json.loads(task_json)
    with restoring_everything():
        write_files(task["files"])
        stand_ins.install(task["stdin"])
        with watching.files(witness), watching.hashes(witness, task["maxHashed"]):
            error = execute(task)
        ending = {"end": end_of(error, task["files"][0]["text"]), "frame": error and watching.frame_of(error)}
        del error
    return json.dumps(ending)


@contextlib.contextmanager
def restoring_everything() -> Iterator[None]:
    def modules_to_restore() -> dict[str, Any]:
        return {name: module for name, module in sys.modules.items() if name.split(".")[0] not in packages}

    modules = modules_to_restore()
    contents = [(vars(module), dict(vars(module))) for module in modules.values() if isinstance(module, types.ModuleType)]
    path, environment, recursion_limit = sys.path[:], dict(os.environ), sys.getrecursionlimit()
    try:
        yield
    finally:
        vars(sys.modules["__main__"]).clear()
        for now, before in contents:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        for name in modules_to_restore().keys() - modules.keys():
            del sys.modules[name]
        sys.modules.update(modules)
        for folder in sys.path_importer_cache.keys() - set(path):
            if not folder.startswith("/lib/"):
                del sys.path_importer_cache[folder]
        sys.path[:] = path
        sys.setrecursionlimit(recursion_limit)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir("/")
        for name in set(os.listdir("/")) - {"dev", "lib", "proc"}:
            shutil.rmtree(name, ignore_errors=True)
        linecache.clearcache()
        gc.enable()
        gc.collect()


def write_files(files: list[dict[str, str]]) -> None:
    os.makedirs("/tmp", exist_ok=True)
    for file in files:
        path = os.path.normpath(os.path.join(TOP, file["name"]))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8", newline="") as stream:
            stream.write(file["text"])


def main_module(name: str, source: str) -> types.ModuleType:
    """Each folder above it may be imported from too, as under `python -m` there."""
    module = types.ModuleType("__main__")
    module.__file__ = os.path.join(TOP, name)
    folders = name.split("/")[:-1]
    sys.path.insert(0, os.path.dirname(module.__file__))
    sys.path.extend(os.path.join(TOP, *folders[:depth]) for depth in reversed(range(len(folders))))
    if re.search(r"^\s*from\s+\.", source, re.MULTILINE):
        sys.path.append(os.path.dirname(TOP))
        module.__package__ = ".".join([os.path.basename(TOP), *folders])
    return module


def execute(task: dict[str, Any]) -> BaseException | None:
    """Gives what ended the solver, unless it came to its end."""
    main = task["files"][0]
    module = sys.modules["__main__"] = main_module(main["name"], main["text"])
    os.chdir(sys.path[0])
    sys.dont_write_bytecode = True
    sys.argv = [os.path.basename(main["name"])] + ([] if task["argument"] is None else [task["argument"]])
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8")
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1, encoding="utf-8")
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, encoding="utf-8")
    # The solver may catch it.
    stop: TimeIsUp | None = None

    def interrupt(*_: Any) -> None:
        nonlocal stop
        stop = TimeIsUp()
        raise stop

    signal.signal(signal.SIGINT, interrupt)
    try:
        with open(module.__file__, encoding="utf-8-sig") as file:
            exec(compile(file.read(), module.__file__, "exec"), vars(module))
        return stop
    except BaseException as error:
        return stop or error
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()


def end_of(error: BaseException | None, source: str) -> End:
    match error:
        case None | SystemExit(code=None | 0):
            return "finished"
        case TimeIsUp():
            return "timed-out"
        case MemoryError():
            return "out-of-memory"
        case SystemExit(code=code):
            if isinstance(code, str):
                os.write(2, f"{code}\n".encode())
            return {"crashed": "a call of `exit`"}
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(TOP)]
    message = "".join(report.format()).replace(f"{TOP}/", "")
    os.write(2, message.encode(errors="replace"))

    last_line = message.splitlines()[-1]
    if PYTHON_2.search(message) or re.match(r"#!.*python2", source):
        return {"lacks": "Python 2"}
    if isinstance(error, SyntaxError):
        return {"unparsed": "Python 3"}
    if isinstance(error, ModuleNotFoundError) and error.name and error.name.split(".")[0] not in {*sys.stdlib_module_names, "aocd"}:
        return {"lacks-module": error.name.removeprefix(f"{os.path.basename(TOP)}.")}
    if isinstance(error, ImportError) and (isinstance(error, ModuleNotFoundError) or "aocd" in last_line):
        return {"lacks": f"the module `{error.name}`" if error.name else "a module"}
    if "can't start new thread" in message:
        return {"lacks": "threads"}
    if re.search(r"URLError|ConnectionError|gaierror|JsException", last_line):
        return "denied"
    if isinstance(error, FileNotFoundError) and error.filename:
        return {"lacks-file": name_of(error.filename)}
    if isinstance(error, (OSError, NotImplementedError)) or re.search(r"'(aocd|Puzzle)'", last_line):
        return {"lacks": "something of a real system"}
    return {"crashed": f"`{type(error).__name__}`"}
