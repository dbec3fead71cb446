"""How kernels reach a record's fields and an array's items. numba's own way is slower to compile and to run.

An index that is worked out never counts from the end: a negative one is out of bounds. And each access names its field,
so LLVM knows that writing a hand changes no seat, and need not read the seat again.
"""

from typing import Any

from llvmlite import ir as llvm
from numba.core import cgutils, ir, ir_utils, lowering, types

_WORD = llvm.IntType(64)
_ITEM_OPS = ("getitem", "static_getitem")


def _is_plain(kind: Any) -> bool:
    return isinstance(kind, types.Number | types.Boolean)


class Addressing(lowering.Lower):  # type: ignore[misc]
    def lower_expr(self, kind: Any, expr: Any) -> Any:
        if expr.op == "getattr" and isinstance(record := self.typeof(expr.value.name), types.Record):
            field, pointer = record.typeof(expr.attr), self._field(expr.value, expr.attr)
            if isinstance(field, types.NestedArray):
                return self._array(field, pointer, [_WORD(size) for size in field.shape])
            return self._read(field, pointer, [expr.attr], kind)
        if expr.op in _ITEM_OPS and (item := self._item(expr.value, expr)):
            pointer, shape = item
            if shape:
                return self._array(kind, pointer, shape)
            return self._read(self.typeof(expr.value.name).dtype, pointer, self._names(expr.value), kind)
        return super().lower_expr(kind, expr)

    def lower_inst(self, inst: Any) -> None:
        target = self.typeof(inst.target.name) if isinstance(inst, ir.SetAttr | ir.SetItem | ir.StaticSetItem) else None
        if isinstance(target, types.Record) and _is_plain(target.typeof(inst.attr)):
            self._write(target.typeof(inst.attr), self._field(inst.target, inst.attr), [inst.attr], inst.value)
        elif isinstance(target, types.Array) and _is_plain(target.dtype) and (item := self._item(inst.target, inst)):
            assert not item[1], "a kernel writes one item at a time"
            self._write(target.dtype, item[0], self._names(inst.target), inst.value)
        else:
            super().lower_inst(inst)

    def _field(self, record: Any, name: str) -> Any:
        kind = self.typeof(record.name)
        field = kind.typeof(name)
        stored = self.context.get_data_type(field.dtype if isinstance(field, types.NestedArray) else field)
        return cgutils.get_record_member(self.builder, self.loadvar(record.name), kind.offset(name), stored)

    def _indexes(self, access: Any) -> list[Any] | None:
        """None unless they are whole numbers, and none of them is written as a negative one."""
        index = access.index if isinstance(access.index, ir.Var) else access.index_var
        if index is None or (isinstance(access.index, int) and access.index < 0):
            return None
        kind, value = self.typeof(index.name), self.loadvar(index.name)
        is_many = isinstance(kind, types.containers.BaseTuple)
        kinds, values = (kind, cgutils.unpack_tuple(self.builder, value)) if is_many else ([kind], [value])
        if not all(isinstance(one, types.Integer) for one in kinds):
            return None
        return [self.context.cast(self.builder, *pair, types.int64) for pair in zip(values, kinds, strict=True)]

    def _item(self, array: Any, access: Any) -> tuple[Any, list[Any]] | None:
        """Where it is; and its shape, if it is a row."""
        kind, builder = self.typeof(array.name), self.builder
        indexes = self._indexes(access) if isinstance(kind, types.Array) and kind.layout == "C" else None
        if indexes is None:
            return None
        model, whole = self.context.data_model_manager[kind], self.loadvar(array.name)
        shape = cgutils.unpack_tuple(builder, model.get(builder, whole, "shape"))
        pointer = model.get(builder, whole, "data")
        for axis, index in enumerate(indexes):
            if self.context.enable_boundscheck:
                with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, shape[axis])):
                    self.return_exception(IndexError)
            pointer = builder.gep(pointer, [self._times(index, shape[axis + 1 :])], inbounds=True)
        return pointer, shape[len(indexes) :]

    def _times(self, number: Any, sizes: list[Any]) -> Any:
        for size in sizes:
            number = self.builder.mul(number, size, flags=["nsw"])
        return number

    def _array(self, kind: Any, pointer: Any, shape: list[Any]) -> Any:
        builder, model = self.builder, self.context.data_model_manager[kind]
        size = _WORD(getattr(kind.dtype, "bitwidth", 8) // 8)  # a truth value has none
        strides = [self._times(size, shape[axis + 1 :]) for axis in range(len(shape))]
        array = model.get_value_type()(None)
        parts = {"data": pointer, "itemsize": size, "nitems": self._times(shape[0], shape[1:])}
        parts |= {"shape": cgutils.pack_array(builder, shape), "strides": cgutils.pack_array(builder, strides)}
        for name, value in parts.items():
            array = model.set(builder, array, value, name)
        return array

    def _names(self, array: Any) -> list[str]:
        """Its type of item, and then its field if this function can see which that is."""
        names, source = [str(self.typeof(array.name).dtype)], array
        while isinstance(made := ir_utils.guard(ir_utils.get_definition, self.func_ir, source), ir.Expr):
            if made.op == "getattr" and isinstance(self.typeof(made.value.name), types.Record):
                return [*names, made.attr]
            if made.op not in _ITEM_OPS:
                break
            source = made.value
        return names

    def _name(self, access: Any, names: list[str]) -> None:
        """Two accesses can meet only if one's names begin with the other's."""
        node = self.module.add_metadata(["fields"])
        for name in names:
            node = self.module.add_metadata([name, node, _WORD(0)])
        access.set_metadata("tbaa", self.module.add_metadata([node, node, _WORD(0)]))

    def _read(self, stored: Any, pointer: Any, names: list[str], wanted: Any) -> Any:
        if not _is_plain(stored):
            return pointer  # a record is its address
        self._name(value := self.builder.load(pointer), names)
        value = self.context.data_model_manager[stored].from_data(self.builder, value)
        return self.context.cast(self.builder, value, stored, wanted)

    def _write(self, stored: Any, pointer: Any, names: list[str], source: Any) -> None:
        value = self.context.data_model_manager[stored].as_data(self.builder, self._cast_var(source, stored))
        self._name(self.builder.store(value, pointer), names)
