"""Single processor instructions that numba has no words for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from fairdeck.sim.engine.cache import PORTABLE
from fairdeck.sim.engine.jit import inline, integer
from fairdeck.sim.engine.pieces import LOGGED

_WORD = ir.IntType(64)


def _instruction(emit: Callable[..., Any], result: Any, arguments: int) -> Callable[..., int]:
    signature = result(*[types.uint64] * arguments)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *values)

    def unary(typing: Any, a: Any) -> Any:
        return signature, generate

    def binary(typing: Any, a: Any, b: Any) -> Any:
        return signature, generate

    return cast(Callable[..., int], intrinsic(unary if arguments == 1 else binary))


def _emit_high_product(builder: Any, a: Any, b: Any) -> Any:
    wide = ir.IntType(128)
    return builder.trunc(builder.lshr(builder.mul(builder.zext(a, wide), builder.zext(b, wide)), wide(64)), _WORD)


def _emit_deposit(builder: Any, value: Any, mask: Any) -> Any:
    pdep = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_WORD, [_WORD] * 2), "llvm.x86.bmi.pdep.64")
    return builder.call(pdep, [value, mask])


@intrinsic  # type: ignore[untyped-decorator]
def _expect_false(typing: Any, condition: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        flag = ir.IntType(1)
        expect = cgutils.get_or_insert_function(builder.module, ir.FunctionType(flag, [flag] * 2), "llvm.expect.i1")
        return builder.call(expect, [values[0], flag(0)])

    return types.boolean(types.boolean), generate


@intrinsic  # type: ignore[untyped-decorator]
def _memcpy(typing: Any, target: Any, source: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        to, start = (context.make_array(signature.args[n])(context, builder, values[n]).data for n in (0, 1))
        cgutils.raw_memcpy(builder, to, start, values[2], target.dtype.bitwidth // 8)

    return types.void(target, source, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _memset(typing: Any, target: Any, start: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.gep(context.data_model_manager[target].get(builder, values[0], "data"), [values[1]])
        cgutils.memset(builder, first, builder.mul(values[2], _WORD(target.dtype.bitwidth // 8)), 0)

    return types.void(target, types.int64, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _pick(typing: Any, condition: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        picked = builder.select(*values)
        picked.set_metadata("unpredictable", builder.module.add_metadata([]))
        return picked

    return types.int64(types.boolean, types.int64, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _logged(typing: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(builder.module.globals.get(LOGGED) or ir.GlobalVariable(builder.module, _WORD, LOGGED))

    return types.int64(), generate


# The kinds of event that this kernel logs, a bit each. It is known as the kernel compiles.
logged = cast(Callable[[], int], _logged)

# `a if condition else b`, which is never made into a branch.
pick = cast(Callable[[object, Any, Any], int], _pick)

copy_items = cast(Callable[[Any, Any, int], None], _memcpy)

# So many items of an array, from `start` on.
zero = cast(Callable[[Any, int, int], None], _memset)

# `if seldom(x):` is `if x:`, laid out so that the usual path runs straight on.
seldom = cast(Callable[[object], bool], _expect_false)


def _has_fast_deposit() -> bool:
    if PORTABLE or config.CPU_NAME or config.CPU_FEATURES is not None:
        return False
    try:
        is_slow = binding.get_host_cpu_name() in ("znver1", "znver2")  # early AMD Zen has it only in microcode
        return bool(binding.get_host_cpu_features().get("bmi2")) and not is_slow
    except RuntimeError:
        return False


count_bits = _instruction(lambda builder, word: builder.ctpop(word), types.int64, 1)
lowest_bit = _instruction(lambda builder, word: builder.cttz(word, ir.IntType(1)(1)), types.int64, 1)
highest_bit = _instruction(
    lambda builder, word: builder.xor(builder.ctlz(word, ir.IntType(1)(1)), _WORD(63)), types.int64, 1
)
without_lowest_bit = _instruction(
    lambda builder, word: builder.and_(word, builder.sub(word, _WORD(1))), types.uint64, 1
)
high_product = _instruction(_emit_high_product, types.int64, 2)
_deposit = _instruction(_emit_deposit, types.uint64, 2)
HAS_DEPOSIT = _has_fast_deposit()


@inline
def _nth_bit_by_deposit(word: int, n: int) -> int:
    return lowest_bit(_deposit(1 << n, word))


@inline
def _nth_bit_by_counting(word: int, n: int) -> int:
    for _ in range(n):
        word = integer(without_lowest_bit(word))
    return lowest_bit(word)


nth_bit = _nth_bit_by_deposit if HAS_DEPOSIT else _nth_bit_by_counting
