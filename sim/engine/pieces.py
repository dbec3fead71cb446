"""Compiling a piece of a kernel only as far as its callers need.

numba also makes machine code for every function on its own. Nothing calls that, and it is a quarter of a first start.
"""

from typing import Any

from numba.core import codegen, compiler


class _Unloaded:
    """Stands in for the code generator, which would look for the piece among the code that it has loaded."""

    def __init__(self, generator: Any) -> None:
        self._generator = generator

    def __getattr__(self, name: str) -> Any:
        return getattr(self._generator, name)

    def set_env(self, name: str, environment: object) -> None:
        pass


class _PieceLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    @property
    def codegen(self) -> Any:
        return _Unloaded(self._codegen)

    def _optimize_final_module(self) -> None:
        """The kernel does this once. Here it would be done again at every level of calls."""

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class PieceCompiler(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _PieceLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.flags.noalias = getattr(function, "arguments_are_apart", False)
        return super().compile_extra(function)
