"""Compiled kernels on disk.

numba's own cache misses changes outside a kernel's file, and fails on a damaged file or a full disk. This one is keyed
by all kernel sources, and whatever it cannot read is compiled again.
"""

import functools
import hashlib
import logging
import os
import pickle
import shutil
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, serialize
from numba.core.compiler import CompileResult

from fairdeck.sim.errors import InputError
from fairdeck.sim.files import cache_folder, write_bytes
from fairdeck.sim.messages import Message
from fairdeck.sim.text import printable

PORTABLE = bool(os.environ.get("FAIRDECK_PORTABLE"))
compiling = threading.Event()  # set while a kernel that the cache lacks is being compiled
_KEEP_SECONDS = 7 * 24 * 3600
_CONSTANTS = ("limits.py", "tally.py")  # they hold no kernel, but their numbers are compiled in


def _short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def sources_hash(root: Path) -> str:
    """Of the engine, and of every other file that holds a kernel or feeds one."""
    sources = [
        source
        for path in sorted(root.rglob("*.py"))
        for source in [path.read_bytes()]
        if path.parent.name in ("engine", "bots") or path.name in _CONSTANTS or b"engine.jit import" in source
    ]
    return _short_hash(sources, numba.__version__, numba.config.BOUNDSCHECK, PORTABLE)


_FOLDER = cache_folder() / "kernels" / sources_hash(Path(__file__).parent.parent)


def _remove_old_folders() -> None:
    """Another install of fairdeck may share the cache, so only what has lain unused goes."""
    for other in _FOLDER.parent.iterdir():
        if other.stat().st_mtime < time.time() - _KEEP_SECONDS:
            shutil.rmtree(other, ignore_errors=True)


@functools.cache
def _tell_once(text: Message) -> None:
    """Kernels serve the whole process, so this is no one study's news."""
    logging.getLogger("fairdeck").warning(printable(str(text)))


class KernelCache(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def _path(self, signature: Any, codegen: Any) -> Path:
        code = self._function.__code__
        key = _short_hash(code.co_code, code.co_names, str(signature), codegen.magic_tuple())
        return _FOLDER / f"{code.co_name}-{key}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            saved = zlib.decompress(self._path(signature, context.codegen()).read_bytes())  # checks for damage too
        except (OSError, zlib.error):
            _tell_once(Message("engine-compiling"))
            compiling.set()
            return None
        with suppress(OSError):
            os.utime(_FOLDER)
        return CompileResult._rebuild(context, *pickle.loads(saved))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        compiling.clear()
        try:
            write_bytes(self._path(signature, compiled.codegen), zlib.compress(serialize.dumps(compiled._reduce()), 1))
            _remove_old_folders()
        except (InputError, OSError):
            _tell_once(Message("engine-cannot-keep", folder=cache_folder()))
