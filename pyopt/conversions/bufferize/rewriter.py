"""Replaces ops on tensors by ops on buffers, with bridges to those that stay."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from pyopt.conversions.bufferize.reasons import Reason, explain_copy
from pyopt.conversions.bufferize.types import BufferTypes, buffer_type, is_tensor, space_of
from pyopt.dialects import arith, bufferization, memref
from pyopt.ir import DYNAMIC, Block, Builder, Listener, Operation, Type, Value
from pyopt.transforms.buffer_types import can_convert, convert_buffer, is_sure_to_cast


class BufferRewriter:
    """What an op's `bufferize` works with."""

    def __init__(self, types: BufferTypes, listener: Listener | None) -> None:
        self.types = types
        self.program = types.program
        self.builder = Builder(Block(), listener=listener)
        """Inserts before the op that is being bufferized."""
        self.allocations = 0
        self._to_buffer: dict[Value, Operation] = {}
        self._to_tensor: list[Operation] = []

    @property
    def alignment(self) -> int | None:
        return self.program.options.buffer_alignment or None

    def of(self, tensor: Value) -> Value:
        """The buffer of a tensor."""
        if bridge := tensor.defined_by(bufferization.ToTensor):
            return bridge.buffer
        if tensor not in self._to_buffer:
            self._to_buffer[tensor] = bufferization.ToBuffer(tensor, result_type=self.types.of(tensor))
        return self._behind(tensor)(self._to_buffer[tensor])

    def of_all(self, values: Iterable[Value]) -> list[Value]:
        """Values that are not tensors stay as they are."""
        return [self.of(value) if is_tensor(value) else value for value in values]

    def as_tensor(self, buffer: Value, type: Type) -> Value:
        bridge = bufferization.ToTensor(buffer, result_type=type)
        self._to_tensor.append(bridge)
        return self.builder(bridge)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        """Each tensor result by a buffer, and any other by a value of its own type."""
        replacements = list(values)
        for result in reversed(op.results):  # The order in which mlir-opt leaves them.
            if is_tensor(result) and not is_tensor(values[result.index]):
                replacements[result.index] = self.as_tensor(values[result.index], result.type)
        self.builder.replace(op, replacements)

    def retype(self, tensor: Value) -> None:
        """Make a buffer of a block argument, or of a result whose op stays."""
        b, old_type, new_type = self.builder, tensor.type, self.types.of(tensor)
        users = list(tensor.users)
        b.set_type(tensor, new_type)
        if users:
            back = bufferization.ToTensor(tensor, result_type=old_type)
            self._to_tensor.append(back)
            b.replace_uses(tensor, self._behind(tensor)(back), users)
        if bridge := self._to_buffer.pop(tensor, None):
            b.replace(bridge, [tensor])

    def allocate(self, type: Type, dynamic_sizes: Sequence[Value] = ()) -> Value:
        """A new buffer of a memref type."""
        self.allocations += 1
        return self.builder(memref.Alloc(dynamic_sizes, alignment=self.alignment, result_type=type))

    def copy(self, buffer: Value, type: Type | None = None) -> Value:
        """A new buffer with the same contents, by default with the identity layout."""
        b = self.builder
        dims = [dim for dim, size in enumerate(buffer.shape) if size == DYNAMIC]
        sizes = [b(memref.Dim(buffer, arith.constant(b, dim))) for dim in dims]
        new = self.allocate(type or buffer_type(buffer.type, "identity-layout-map", space_of(buffer.type)), sizes)
        b.insert(memref.Copy(buffer, new))
        return new

    def convert(self, buffer: Value, type: Type, user: Operation) -> Value:
        """The buffer with the type that an op needs: a cast, or if the layouts may differ, a copy."""
        if buffer.type is type:
            return buffer
        if not can_convert(buffer.type, type):
            raise user.error(f"needs a buffer of type '{type}', which '{buffer.type}' cannot be made into")
        if not is_sure_to_cast(buffer.type, type):
            self.allocations += 1
            explain_copy(buffer.type, user, Reason(user, f"needs the layout of {type}"))
        return convert_buffer(self.builder, buffer, type, self.alignment)

    def _behind(self, value: Value) -> Builder:
        assert value.block
        return Builder(value.block, value.op.next if value.op else value.block.first, value.loc, self.builder.listener)

    def remove_bridges(self, old_ops: Collection[Operation]) -> None:
        """Those that lead from a buffer back to a buffer, among the new ops and the old."""
        b = self.builder
        for op in [*old_ops, *self._to_buffer.values()]:
            if isinstance(op, bufferization.ToBuffer) and op.block:
                inner = op.tensor.defined_by(bufferization.ToTensor)
                if inner and can_convert(inner.buffer.type, op.buffer.type):
                    b.move_before(op)
                    b.loc = op.loc
                    b.replace(op, [self.convert(inner.buffer, op.buffer.type, op)])
        for op in [*self._to_tensor, *old_ops]:
            if isinstance(op, bufferization.ToTensor) and op.block and not op.is_used:
                b.erase(op)
