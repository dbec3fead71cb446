"""The decorators that compile kernels and their pieces."""

import inspect
import itertools
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.typing import templates
from numba.extending import lower_builtin

from fairdeck.sim.engine.cache import KernelCache
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.engine.layout import LAYOUTS, State
from fairdeck.sim.engine.pieces import KernelCompiler, PieceCompiler
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message

_Function = TypeVar("_Function", bound=Callable[..., Any])

# In a kernel `int` leaves a narrow or unsigned field as it is, and mixing those with plain numbers gives floats.
integer = cast(Callable[[Any], int], np.int64)

# Compiled symbols carry a number that numba gives each type on first sight. Showing it every size now keeps
# kernels cached by different processes from sharing a name. numba forgets a type that nothing holds.
_TYPES = [numba.from_dtype(dtype) for layout in LAYOUTS for dtype in (layout.tables, layout.state)]

# Kernels allocate nothing, so they need no reference counts (`_nrt`).
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _piece(function: _Function, *attributes: str) -> _Function:
    """Compile a function for other kernels to call, with these LLVM attributes."""
    if numba.config.DISABLE_JIT:
        return function
    dispatcher = numba.njit(
        pipeline_class=PieceCompiler, no_cpython_wrapper=True, forceinline=not attributes, **_OPTIONS
    )(function)
    fixed = [numba.int64 if one.annotation is int else None for one in inspect.signature(function).parameters.values()]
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


def apart(function: _Function) -> _Function:
    """No argument of this routine is a part of another, so a write to one need not make it read the others again."""
    vars(function)["arguments_are_apart"] = True
    return function


def rare(function: _Function) -> _Function:
    """A routine that few turns reach. Callers keep their registers for the other path."""
    return _piece(function, "noinline", "cold")


def _only_with(feature: str, piece: _Function) -> _Function:
    if numba.config.DISABLE_JIT:
        return piece
    lacking = [numba.from_dtype(layout.state) for layout in LAYOUTS if not getattr(layout, feature)]
    callee = numba.types.Dispatcher(piece)
    nothing = {None: numba.none, bool: numba.boolean, int: numba.int64}[inspect.signature(piece).return_annotation]

    def name() -> None:
        """Stands for the piece in its callers."""

    class Typing(templates.AbstractTemplate):  # type: ignore[misc]
        key, kept = name, piece  # a type holds its piece only weakly

        def generic(self, given: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            if given[0] in lacking:
                return nothing(*given)
            found = callee.get_call_type(self.context, given, keywords)
            return found.return_type(*found.args)

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if signature.args[0] in lacking:
            return context.get_constant_null(nothing)
        return context.get_function(callee, signature)(builder, values)

    templates.infer_global(name, numba.types.Function(Typing))
    lower_builtin(name, numba.types.VarArg(numba.types.Any))(call)
    return cast(_Function, name)


def extra(piece: _Function) -> _Function:
    """For a piece whose first argument is the game. In a game with no extras it is never compiled, and gives 0."""
    return _only_with("extras", piece)


def climbing(piece: _Function) -> _Function:
    """The same, for a piece that only climbing games need."""
    return _only_with("climbs", piece)


@extra
@inline
def has_extras(game: State) -> bool:
    return True


@climbing
@inline
def climbs(game: State) -> bool:
    return True


def require_jit(*arguments: object) -> None:
    """Kernels use processor instructions that plain Python lacks. Work that plays no games needs none."""
    if numba.config.DISABLE_JIT:
        raise InputError(Message("engine-jit-disabled"))


def logs(*kinds: Event) -> Callable[[_Function], _Function]:
    """The events that this kernel keeps of a watched game. Noting any other costs it nothing."""

    def mark(function: _Function) -> _Function:
        vars(function)["logged"] = sum(1 << kind for kind in set(kinds))
        return function

    return mark


def kernel(function: _Function) -> _Function:
    """What Python calls. It runs without the GIL, and is kept on disk once compiled."""
    if numba.config.DISABLE_JIT:
        return cast(_Function, require_jit)
    dispatcher = numba.njit(pipeline_class=KernelCompiler, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)
    return cast(_Function, dispatcher)
