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
INPUT_FILE = "/tmp/served-input"
SYSTEM_FOLDERS = ("/lib/", "/dev/", "/proc/", "/etc/")
# Only such a file seems to exist before it is opened.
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
        serve_missing_files(task, witness)
        add_aocd(task["input"], witness)
        time.sleep = sleep
        end = execute(task)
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
    for name, text in [(file["name"], file["text"]) for file in task["files"]] + [(INPUT_FILE, task["input"])]:
        with open(name, "w", encoding="utf-8", newline="") as file:
            file.write(text)


def serve_missing_files(task: dict[str, Any], witness: Any) -> None:
    """A missing file is one of the solver's own with the same name, or else holds the input."""
    real_open, real_stat = open, os.stat
    names = {file["name"] for file in task["files"]}

    def is_missing(path: str) -> bool:
        return not os.access(path, os.F_OK) and not os.path.abspath(path).startswith(SYSTEM_FOLDERS)

    def served_open(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if isinstance(file, int):
            return real_open(file, mode, *rest, **options | {"closefd": file > 2})
        path = os.fsdecode(file)
        name = os.path.basename(path)
        if "r" not in mode:
            os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        elif name in names:
            witness.open(name)
            path = f"{HOME}/{name}"
        elif is_missing(path):
            witness.readInput()
            path = INPUT_FILE
        return real_open(path, mode, *rest, **options)

    def served_stat(path: Any, **options: Any) -> os.stat_result:
        is_data = not isinstance(path, int) and DATA_FILE.search(os.fsdecode(path))
        return real_stat(INPUT_FILE if is_data and is_missing(os.fsdecode(path)) else path, **options)

    builtins.open = io.open = served_open
    os.stat = served_stat


def add_aocd(text: str, witness: Any) -> None:
    """The package that downloads inputs and submits answers. This one sends nothing."""

    def get_data(*_: Any, **__: Any) -> str:
        witness.readInput()
        return text.rstrip("\r\n")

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


def execute(task: dict[str, Any]) -> End:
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
        end = "timed-out" if is_late else ending_of(error, main["text"])
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in streams:
        with contextlib.suppress(ValueError):
            stream.flush()
    vars(module).clear()
    return "timed-out" if is_late else end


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
    if isinstance(error, (OSError, NotImplementedError)) or re.search(r"'(aocd|Puzzle)'", last_line):
        return {"lacks": "something of a real system"}
    return {"crashed": f"`{type(error).__name__}`"}
