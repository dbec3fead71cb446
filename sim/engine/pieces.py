"""Compiling kernels with only the passes that they need, and a piece only as far as its callers need.

numba also makes machine code for every function on its own. Nothing calls that, and it is a quarter of a first start.
"""

from graphlib import TopologicalSorter
from typing import Any

from llvmlite import binding
from numba.core import codegen, compiler, compiler_machinery, config, typed_passes, untyped_passes

from fairdeck.sim.engine.addressing import Addressing

LOGGED = "fairdeck_logged"  # pieces read this constant, and each kernel gives it its own value


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.BaseNativeLowering):  # type: ignore[misc]
    _name, lowering_class = "fairdeck_lowering", Addressing


# Kernels have no closures, `with` blocks, exceptions or array expressions.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.IRLegalization,
    _Lowering,
    typed_passes.NoPythonBackend,
)


class _Passes(compiler_machinery.PassManager):  # type: ignore[misc]
    def _runPass(self, index: int, one: Any, state: Any) -> None:
        """numba would also spell out every field of the arguments, for a log that nobody reads."""
        one.analysis = self._analysis
        one.run_pass(state)


class _Compiler(compiler.CompilerBase):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        """The workings are let go, since a command goes on long after it has compiled."""
        compiled = super().compile_extra(function)
        compiled.fndesc.typemap = compiled.fndesc.calltypes = None
        return compiled._replace(type_annotation=None, metadata=None)

    def define_pipelines(self) -> list[Any]:
        passes = _Passes("kernel")
        for one in _PASSES:
            passes.add_pass(one)
        passes.finalize()
        return [passes]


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

    def _optimize_functions(self, module: Any) -> None:
        """Only enough to make it small."""
        module.data_layout = self._codegen._data_layout
        passes = binding.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._codegen._pass_builder())

    def finalize(self) -> None:
        """It keeps no copy of what it calls. The kernel links and optimises them all, once."""
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == binding.Linkage.external:
                function.linkage = "linkonce_odr"
        self._shared_module, self._finalized = self._final_module, True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class PieceCompiler(_Compiler):
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _PieceLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.flags.noalias = getattr(function, "arguments_are_apart", False)
        return super().compile_extra(function)


class _KernelLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    logged = 0
    _linking_libraries: list[Any]

    def finalize(self) -> None:
        calls: dict[Any, list[Any]] = {}
        waiting = [self]
        while waiting:
            library = waiting.pop()
            if library not in calls:
                calls[library] = library._linking_libraries if library is self or type(library) is _PieceLibrary else []
                waiting += calls[library]
        # Callers come first, since linking leaves out whatever nothing calls yet.
        self._linking_libraries = list(TopologicalSorter(calls).static_order())[-2::-1]
        super().finalize()

    def _optimize_final_module(self) -> None:
        """The pieces become private to the kernel, since they differ from one kernel to the next."""
        module = self._final_module
        module.link_in(binding.parse_assembly(f"@{LOGGED} = constant i64 {self.logged}"))
        module.get_global_variable(LOGGED).linkage = "internal"
        for function in module.functions:
            if function.linkage == binding.Linkage.linkonce_odr:
                function.linkage = "internal"
        effort = {"opt": 1} if config.BOUNDSCHECK else {"slp_vectorize": True}  # checked kernels play few games
        passes, builder = self._codegen._module_pass_manager(**effort)
        passes.run(module, builder)


class KernelCompiler(_Compiler):
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _KernelLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.logged = getattr(function, "logged", 0)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
