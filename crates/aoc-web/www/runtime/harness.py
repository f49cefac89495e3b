"""Runs a Python solver as `python3 solver.py` would, and leaves nothing of it behind."""

import builtins
import contextlib
import gc
import importlib
import io
import json
import linecache
import os
import re
import shutil
import signal
import sys
import time
import traceback
import types
from typing import Any

HOME = "/solver/2019/day"
ADDED_FILE = "/tmp/added-file"
# The package `aocd` is taken to read this file.
AOCD_FILE = "aocd"
SYSTEM_FOLDERS = ("/lib/", "/dev/", "/proc/", "/etc/")
# Only such a file is missed by merely asking whether it exists.
DATA_FILE = re.compile(r"(\.(txt|in|dat|data|input)|input[\w-]*|inputs?/[\w/-]+)$", re.IGNORECASE)
IMPORT = re.compile(r"^\s*(?:from\s+([\w.]+)\s+import|import\s+([\w., ]+))", re.MULTILINE)
PYTHON_2 = re.compile(
    r"Missing parentheses in call to|multiple exception types|Lambda expression parameters"
    r"|Function parameters cannot be|name '(xrange|raw_input|unicode|unichr|long|cmp)' is not"
    r"|attribute '(iteritems|itervalues|iterkeys|has_key|maxint|uppercase|lowercase|letters|izip)'"
    r"|module named '(md5|Queue|sets|cPickle|StringIO)'"
)

type End = str | dict[str, str]


class TimeIsUp(BaseException):
    pass


def run(task_json: str, witness: Any) -> str:
    """Gives how the solver ended, as JSON."""
    task = json.loads(task_json)
    import_early(task["files"])
    with restoring_everything():
        write_files(task)
        watch_files(task, witness)
        add_aocd()
        time.sleep = sleep
        end = execute(task, witness)
    return json.dumps(end)


def import_early(files: list[dict[str, str]]) -> None:
    """A module of the standard library is slow to import, so it is kept, and restored after each run."""
    for file in files:
        for found in IMPORT.finditer(file["text"]):
            for name in re.split("[, ]+", found[1] or found[2]):
                if name.split(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
                    with contextlib.suppress(Exception):
                        importlib.import_module(name)


@contextlib.contextmanager
def restoring_everything() -> Any:
    modules = dict(sys.modules)
    contents = [(vars(module), dict(vars(module))) for module in modules.values() if isinstance(module, types.ModuleType)]
    path, environment, recursion_limit = sys.path[:], dict(os.environ), sys.getrecursionlimit()
    try:
        yield
    finally:
        for now, before in contents:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        sys.modules.update(modules)
        sys.path[:] = path
        sys.setrecursionlimit(recursion_limit)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir("/")
        for folder in ("/solver", "/tmp"):
            shutil.rmtree(folder, ignore_errors=True)
        sys.path_importer_cache.pop(HOME, None)
        linecache.clearcache()
        gc.enable()
        gc.collect(1)


def write_files(task: dict[str, Any]) -> None:
    os.makedirs(HOME)
    os.makedirs("/tmp", exist_ok=True)
    os.chdir(HOME)
    added = [(ADDED_FILE, task["added"]["text"])] if task["added"] else []
    for name, text in [(file["name"], file["text"]) for file in task["files"]] + added:
        with open(name, "w", encoding="utf-8", newline="") as file:
            file.write(text)


def watch_files(task: dict[str, Any], witness: Any) -> None:
    """A file to read is the added one, or one of the solver's own with the same name, or else is missed."""
    real_open, real_stat = open, os.stat
    names = {file["name"] for file in task["files"]}

    def find(path: str) -> str:
        name = path.removeprefix(f"{HOME}/")
        if task["added"] and name == task["added"]["name"]:
            witness.open(name)
            return ADDED_FILE
        if os.path.basename(path) in names:
            witness.open(os.path.basename(path))
            return f"{HOME}/{os.path.basename(path)}"
        if not os.access(path, os.F_OK) and not os.path.abspath(path).startswith(SYSTEM_FOLDERS):
            witness.miss(name)
        return path

    def watched_open(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if isinstance(file, int):
            return real_open(file, mode, *rest, **options | {"closefd": file > 2})
        path = os.fsdecode(file)
        if "r" in mode:
            return real_open(find(path), mode, *rest, **options)
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        return real_open(path, mode, *rest, **options)

    def watched_stat(path: Any, **options: Any) -> os.stat_result:
        is_data = not isinstance(path, int) and DATA_FILE.search(os.fsdecode(path))
        return real_stat(find(os.fsdecode(path)) if is_data else path, **options)

    builtins.open = io.open = watched_open
    os.stat = watched_stat


def add_aocd() -> None:
    """The package that downloads inputs and submits answers. This one sends nothing."""

    def get_data(*_: Any, **__: Any) -> str:
        with open(AOCD_FILE, encoding="utf-8") as file:
            return file.read().rstrip("\r\n")

    def submit(answer: Any, part: Any = None, *_: Any, **__: Any) -> None:
        print(f"Part {part}: {answer}" if part else answer, file=sys.stderr)

    class Puzzle:
        def __init__(self, *_: Any, **__: Any) -> None:
            pass

        input_data = property(get_data)
        answer_a = property(lambda _: None, lambda _, answer: submit(answer, "a"))
        answer_b = property(lambda _: None, lambda _, answer: submit(answer, "b"))

    def look_up(name: str) -> Any:
        lazy = {"data": get_data, "lines": lambda: get_data().splitlines(), "puzzle": Puzzle}
        if name not in lazy:
            raise AttributeError(f"module 'aocd' has no attribute '{name}'")
        return lazy[name]()

    aocd, models = types.ModuleType("aocd"), types.ModuleType("aocd.models")
    vars(aocd).update(get_data=get_data, submit=submit, models=models, __getattr__=look_up)
    vars(models).update(Puzzle=Puzzle)
    sys.modules.update({"aocd": aocd, "aocd.models": models})


def sleep(seconds: float) -> None:
    """Pyodide's own cannot be interrupted at the time limit."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def execute(task: dict[str, Any], witness: Any) -> End:
    main = task["files"][0]
    module = types.ModuleType("__main__")
    module.__file__ = f"{HOME}/{main['name']}"
    sys.modules["__main__"] = module
    sys.path.insert(0, HOME)
    sys.dont_write_bytecode = True
    sys.argv = [main["name"]] + ([] if task["argument"] is None else [task["argument"]])
    sys.stdin = open(0, encoding="utf-8")
    sys.stdout, sys.stderr = streams = [open(number, "w", buffering=1, encoding="utf-8") for number in (1, 2)]
    is_late = False

    def interrupt(*_: Any) -> None:
        nonlocal is_late
        is_late = True
        raise TimeIsUp

    signal.signal(signal.SIGINT, interrupt)
    try:
        exec(compile(main["text"].removeprefix("\ufeff"), module.__file__, "exec"), vars(module))
        end: End = "finished"
    except BaseException as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if is_late:
            tell_where(error, witness)
        end = "timed-out" if is_late else ending_of(error, main["text"])
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in streams:
        with contextlib.suppress(ValueError):
            stream.flush()
    vars(module).clear()
    return "timed-out" if is_late else end


def tell_where(error: BaseException, witness: Any) -> None:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        code = frame.f_code
        if code.co_filename.startswith(HOME) and line:
            function = None if code.co_name.startswith("<") else code.co_name
            return witness.stopAt(code.co_filename.removeprefix(f"{HOME}/"), line, function)


def ending_of(error: BaseException, source: str) -> End:
    if isinstance(error, MemoryError):
        return "out-of-memory"
    if isinstance(error, SystemExit):
        if isinstance(error.code, str):
            print(error.code, file=sys.stderr)
        return {"crashed": "a call of `exit`"} if error.code else "finished"
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(HOME)]
    message = "".join(report.format()).replace(f"{HOME}/", "")
    print(message, end="", file=sys.stderr)

    last_line = message.splitlines()[-1]
    if PYTHON_2.search(message) or re.match(r"#!.*python2", source):
        return {"lacks": "Python 2"}
    if isinstance(error, SyntaxError):
        return "unparsed"
    if isinstance(error, ImportError) and (isinstance(error, ModuleNotFoundError) or "aocd" in last_line):
        return {"lacks": f"the module `{error.name}`" if error.name else "a module"}
    if "can't start new thread" in message:
        return {"lacks": "threads"}
    if re.search(r"URLError|ConnectionError|gaierror|JsException", last_line):
        return "denied"
    if isinstance(error, FileNotFoundError) and error.filename:
        return {"lacks": f"the file `{error.filename.removeprefix(f'{HOME}/')}`"}
    if isinstance(error, (OSError, NotImplementedError)) or re.search(r"'(aocd|Puzzle)'", last_line):
        return {"lacks": "something of a real system"}
    return {"crashed": f"`{type(error).__name__}`"}
