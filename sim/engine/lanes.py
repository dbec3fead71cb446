"""Work on many numbers at once, with no branch for the processor to guess."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 16
_NUMBER, _SHORT, _WORD = ir.IntType(32), ir.IntType(16), ir.IntType(64)
_NUMBERS, _SHORTS = ir.VectorType(_NUMBER, LANES), ir.VectorType(_SHORT, LANES)


def _spread(builder: Any, value: Any, lanes: int) -> Any:
    one = builder.insert_element(ir.VectorType(value.type, lanes)(None), value, _NUMBER(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_NUMBER, lanes)(None))


def _lanes_at(context: Any, builder: Any, kind: Any, array: Any, start: Any, vector: Any = _NUMBERS) -> Any:
    first = builder.gep(context.data_model_manager[kind].get(builder, array, "data"), [start])
    return builder.bitcast(first, vector.as_pointer())


@intrinsic  # type: ignore[untyped-decorator]
def _extremes(typing: Any, first: Any, second: Any, among: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        both = [_lanes_at(context, builder, signature.args[n], values[n], _WORD(0)) for n in (0, 1)]
        sums = builder.trunc(builder.add(*(builder.load(one, align=4) for one in both)), _SHORTS)
        bits = _SHORTS([1 << lane for lane in range(LANES)])
        wanted = builder.and_(_spread(builder, builder.trunc(values[2], _SHORT), LANES), bits)
        left_out = builder.sext(builder.icmp_unsigned("==", wanted, _SHORTS(None)), _SHORTS)
        name, kind = f"llvm.vector.reduce.umin.v{LANES}i16", ir.FunctionType(_SHORT, [_SHORTS])
        found = []
        for way in (sums, builder.xor(sums, _SHORTS([0x7FFF] * LANES))):
            numbers = builder.or_(way, left_out)
            least = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [numbers])
            flags = builder.icmp_unsigned("==", numbers, _spread(builder, least, LANES))
            found.append(builder.zext(builder.bitcast(flags, _SHORT), _WORD))
        return context.make_tuple(builder, signature.return_type, found)

    return types.UniTuple(types.int64, 2)(first, second, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _empty_into(typing: Any, target: Any, source: Any, start: Any, is_kept: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        to, of = (_lanes_at(context, builder, signature.args[n], values[n], values[2]) for n in (0, 1))
        kept = builder.and_(builder.load(of, align=4), _spread(builder, builder.neg(values[3]), LANES))
        builder.store(builder.add(builder.load(to, align=4), kept), to, align=4)
        builder.store(_NUMBERS(None), of, align=4)

    return types.void(target, source, types.int64, types.int32), generate


def _comparer(lanes: int) -> Callable[[Any, int, int], int]:
    def compare(typing: Any, counts: Any, start: Any, least: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            held = _lanes_at(context, builder, counts, values[0], values[1], ir.VectorType(_SHORT, lanes))
            flags = builder.icmp_signed(">=", builder.load(held, align=2), _spread(builder, values[2], lanes))
            return builder.zext(builder.bitcast(flags, ir.IntType(lanes)), _WORD)

        return types.uint64(counts, types.int64, types.uint16), generate

    return cast(Callable[[Any, int, int], int], intrinsic(compare))


# Of the 64 two-byte counts from `start` on, or only of sixteen, those that reach a number, a bit each.
at_least, few_at_least = _comparer(64), _comparer(LANES)

# Of the sums of two arrays of four-byte numbers, `among` some lanes: those with the least, and those with the most.
# Lanes are a bit each, and a sum must be under 32,768. It reads sixteen items however short an array is, so each array
# must lie well inside a record.
extremes = cast(Callable[[Any, Any, int], tuple[int, int]], _extremes)

# Clear the lanes of `source` from `start` on, and first add them to those of `target` if they are to be kept.
empty_into = cast(Callable[[Any, Any, int, bool], None], _empty_into)
