"""What a solver does: the files that it reads, the texts that it hashes, and where it is at its end."""

import _md5
import contextlib
import hashlib
import json
import os
import re
import reprlib
import sys
import traceback
import types
from collections.abc import Iterable, Iterator, Sized
from typing import Any

TOP = os.environ.pop("PROJECT_TOP")
SYSTEM_FOLDERS = ("/lib/", "/dev/", "/proc/", "/etc/")
# Only such a file is missed by merely asking whether it exists.
DATA_FILE = re.compile(r"(\.(txt|in|dat|data|input)|input[\w-]*|inputs?/[\w/-]+)$", re.IGNORECASE)
MAX_VARIABLES = 20
MAX_ITEMS_SHOWN = 4

type Frame = dict[str, Any]

# An audit hook cannot be removed, so there is one for all runs.
file_witnesses: list[Any] = []


def name_of(path: Any) -> str:
    whole = os.path.abspath(os.fsdecode(path))
    return os.path.relpath(whole, TOP) if whole.startswith("/solver/") else whole


def audit(event: str, details: tuple[Any, ...]) -> None:
    if event != "open" or not file_witnesses or isinstance(details[0], int):
        return
    path, _, flags = details
    name = name_of(path)
    if name.startswith(SYSTEM_FOLDERS) or name.endswith(".pyc"):
        return
    if flags & os.O_CREAT:
        # An empty folder is not among the solver's files.
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    elif os.access(path, os.F_OK):
        file_witnesses[0].open(name)
    else:
        file_witnesses[0].miss(name)


sys.addaudithook(audit)


@contextlib.contextmanager
def files(witness: Any) -> Iterator[None]:
    real_stat = os.stat

    def stat(path: Any, **options: Any) -> os.stat_result:
        if not isinstance(path, int) and DATA_FILE.search(os.fsdecode(path)) and not os.access(path, os.F_OK):
            witness.miss(name_of(path))
        return real_stat(path, **options)

    os.stat = stat
    file_witnesses.append(witness)
    try:
        yield
    finally:
        file_witnesses.clear()


@contextlib.contextmanager
def hashes(witness: Any, count: int) -> Iterator[None]:
    """Tells the first `count` texts that are hashed. With none to tell, MD5 keeps its speed."""
    real_md5, real_new = hashlib.md5, hashlib.new

    class Md5:
        def __init__(self, data: bytes = b"", **_: Any) -> None:
            self.data = bytes(data)

        def update(self, more: bytes) -> None:
            self.data += more

        def copy(self) -> "Md5":
            return Md5(self.data)

        def digest(self) -> bytes:
            nonlocal count
            count -= 1
            if count >= 0:
                frame = innermost(traceback.walk_stack(sys._getframe()), with_variables=False)
                witness.hashJson(json.dumps({"text": self.data.decode(errors="replace"), "frame": frame}))
            return real_md5(self.data).digest()

        def hexdigest(self) -> str:
            return self.digest().hex()

    if count > 0:
        hashlib.md5 = _md5.md5 = Md5
        hashlib.new = lambda name, *data, **_: Md5(*data) if name.lower() == "md5" else real_new(name, *data)
    yield


def frame_of(error: BaseException) -> Frame | None:
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(TOP):
        return {"file": name_of(error.filename), "line": error.lineno or 1, "function": None, "variables": []}
    is_about_its_code = not isinstance(error, (ImportError, OSError, SystemExit))
    return innermost(reversed(list(traceback.walk_tb(error.__traceback__))), with_variables=is_about_its_code)


def innermost(stack: Iterable[tuple[types.FrameType, int]], with_variables: bool) -> Frame | None:
    """The first frame of `stack` that is in one of the solver's files."""
    for frame, line in stack:
        code = frame.f_code
        if code.co_filename.startswith(TOP) and line:
            return {
                "file": name_of(code.co_filename),
                "line": line,
                "function": None if code.co_name.startswith("<") else code.co_name,
                "variables": variables_of(frame) if with_variables else [],
            }
    return None


def variables_of(frame: types.FrameType) -> list[str]:
    def is_data(name: str, value: Any) -> bool:
        return name.isidentifier() and not name.startswith("_") and not callable(value) and not isinstance(value, types.ModuleType)

    return [f"{name} = {brief(value)}" for name, value in frame.f_locals.items() if is_data(name, value)][-MAX_VARIABLES:]


def brief(value: Any) -> str:
    """A container is shown by its size, unless it can be shown whole."""
    with contextlib.suppress(Exception):
        is_container = isinstance(value, Sized) and not isinstance(value, (str, bytes))
        if is_container and (len(value) > MAX_ITEMS_SHOWN or "..." in reprlib.repr(value)):
            return f"{type(value).__name__} of {len(value)} {'item' if len(value) == 1 else 'items'}"
    return reprlib.repr(value)
