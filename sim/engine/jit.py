"""The decorators that compile kernels and their pieces."""

import inspect
import itertools
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np

from fairdeck.sim.engine.cache import KernelCache
from fairdeck.sim.engine.layout import NARROW, WIDE
from fairdeck.sim.engine.pieces import PieceCompiler
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message

_Function = TypeVar("_Function", bound=Callable[..., Any])

# In a kernel `int` leaves a narrow or unsigned field as it is, and mixing those with plain numbers gives floats.
integer = cast(Callable[[Any], int], np.int64)

# Indexing with a signed number costs a test for Python's counting from the end.
Index = Annotated[int, "never negative"]
_FIXED_TYPES = {int: numba.int64, Index: numba.uint32}

# Compiled symbols carry a number that numba gives each type on first sight. Showing it both sizes now keeps
# kernels cached by different processes from sharing a name.
_TYPES = [numba.from_dtype(dtype) for layout in (NARROW, WIDE) for dtype in (layout.tables, layout.state)]

# Kernels allocate nothing, so they need no reference counts (`_nrt`).
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _piece(function: _Function, *attributes: str) -> _Function:
    """Compile a function for other kernels to call, with these LLVM attributes."""
    if numba.config.DISABLE_JIT:
        return function
    dispatcher = numba.njit(
        pipeline_class=PieceCompiler, no_cpython_wrapper=True, forceinline=not attributes, **_OPTIONS
    )(function)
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


def require_jit(*arguments: object) -> None:
    """Kernels use processor instructions that plain Python lacks. Work that plays no games needs none."""
    if numba.config.DISABLE_JIT:
        raise InputError(Message("engine-jit-disabled"))


def kernel(function: _Function) -> _Function:
    """What Python calls. It runs without the GIL, and is kept on disk once compiled."""
    if numba.config.DISABLE_JIT:
        return cast(_Function, require_jit)
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)
    return cast(_Function, dispatcher)
