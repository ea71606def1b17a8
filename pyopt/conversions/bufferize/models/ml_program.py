"""Globals that hold tensors."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, buffer_type
from pyopt.dialects import memref, ml_program
from pyopt.ir import Operation, Type, Value


class _Global(Plain[ml_program.Global]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op, symbols, listener = self.op, buffers.program.symbols, buffers.builder.listener
        initial = None if isinstance(op.value, ml_program.ExternAttr) else op.value or ir.UNIT
        made = memref.Global(op.sym_name, _type_of_global(op, op.type), initial, not op.is_mutable, op.sym_visibility)
        made.loc, table, following = op.loc, op.parent, op.next
        assert table
        symbols.erase(op, listener)
        symbols.insert(table, made, before=following, listener=listener)


def _type_of_global(user: Operation, type: Type) -> Type:
    if not type.is_static:
        raise user.error(f"cannot be bufferized: a global buffer needs a static shape, not that of {type}")
    return buffer_type(type, "identity-layout-map", None)


def _get_global(buffers: BufferRewriter, op: ml_program.GlobalAccess, type: Type) -> Value:
    if op.symbol.nested:
        raise op.error("cannot be bufferized: memref.get_global cannot name a global in another module")
    return buffers.builder(memref.GetGlobal(op.symbol.root, result_type=_type_of_global(op, type)))


class _Load(Plain[ml_program.Load]):
    def is_writable(self, value: Value) -> bool:
        return False

    def is_borrowed(self, result: Value) -> bool:
        return isinstance(self.op, ml_program.GlobalLoad)

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return _type_of_global(self.op, value.type)

    def bufferize(self, buffers: BufferRewriter) -> None:
        buffers.replace(self.op, [_get_global(buffers, self.op, self.op.result.type)])


class _Store(Plain[ml_program.GlobalStore]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        target = _get_global(buffers, op, op.value.type)
        buffers.builder.insert(memref.Copy(buffers.of(op.value), target))
        buffers.replace(op, [])


MODELS: Final = {
    ml_program.Global: _Global,
    ml_program.GlobalLoad: _Load,
    ml_program.GlobalLoadConst: _Load,
    ml_program.GlobalStore: _Store,
}
