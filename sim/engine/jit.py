"""The two decorators that compile kernels, and the cache that keeps them."""

import functools
import hashlib
import inspect
import itertools
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from fairdeck.sim import progress
from fairdeck.sim.files import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_KEEP_SECONDS = 7 * 24 * 3600

PORTABLE = bool(os.environ.get("FAIRDECK_PORTABLE"))

# In a kernel `int` leaves a narrow or unsigned field as it is, and mixing those with plain numbers gives floats.
integer = cast(Callable[[Any], int], np.int64)

# Indexing with a signed number costs a test for Python's counting from the end.
Index = Annotated[int, "never negative"]
_FIXED_TYPES = {int: numba.int64, Index: numba.uint32}

# Kernels allocate nothing, so they need no reference counts (`_nrt`).
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _kernel_folder() -> Path | None:
    """numba notices a change only in a kernel's own file, so the folder is named after all of them."""
    root = Path(__file__).parent.parent
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK} {PORTABLE}".encode())
    for path in sorted(root.rglob("*.py")):
        source = path.read_bytes()
        if path.parent.name == "engine" or path.name == "limits.py" or b"engine.jit import" in source:
            digest.update(source)
    try:
        folder = cache_folder() / "kernels" / digest.hexdigest()[:16]
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for other in folder.parent.iterdir():
            if other != folder and other.stat().st_mtime < time.time() - _KEEP_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
        folder.touch()
    except OSError:
        return None
    return folder


_FOLDER = _kernel_folder()


def _piece(function: _Function, *attributes: str) -> _Function:
    """Compile a function for other kernels to call, with these LLVM attributes."""
    dispatcher = numba.njit(no_cpython_wrapper=True, forceinline=not attributes, **_OPTIONS)(function)
    fixed = [_FIXED_TYPES.get(parameter.annotation) for parameter in inspect.signature(function).parameters.values()]
    find_template = dispatcher.get_call_template

    def find_with_fixed_types(given: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        # Left alone, numba compiles a copy for every width and every constant that callers pass.
        template = find_template(tuple(kind or other for kind, other in zip(fixed, given, strict=True)), keywords)
        for compiled, attribute in itertools.product(dispatcher.overloads.values(), attributes):
            compiled.library.get_function(compiled.fndesc.mangled_name).add_function_attribute(attribute)
        return template

    dispatcher.get_call_template = find_with_fixed_types
    return cast(_Function, dispatcher)


def inline(function: _Function) -> _Function:
    """A piece of a kernel. It is merged into its callers and cannot be called from Python."""
    return _piece(function)


def routine(function: _Function) -> _Function:
    """Like `inline`, but kept as a call, so that its callers stay small."""
    return _piece(function, "noinline")


def rare(function: _Function) -> _Function:
    """A routine that few turns reach. Callers keep their registers for the other path."""
    return _piece(function, "noinline", "cold")


def kernel(function: _Function) -> _Function:
    """What Python calls. It runs without the GIL, and is cached if there is anywhere to write."""
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_FOLDER)
    try:
        return cast(_Function, numba.njit(cache=_FOLDER is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = users_folder


@functools.cache
def _announce() -> None:
    later = "It is kept for next time." if _FOLDER else f"It cannot be kept: {cache_folder()} is not writable."
    progress.listener.notice(f"Compiling the engine for this computer, which takes about 15 seconds. {later}")


class _CompileWatcher(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("fairdeck."):
            _announce()

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompileWatcher())
