"""What one block owns, as the ownership-based deallocation goes through it."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.analysis.buffer_flow import buffers
from pyopt.dialects import arith, bufferization, memref, scf
from pyopt.ir import Block, Builder, MemRefType, Operation, Value, constant_int
from pyopt.shapes.buffers import memory_space
from pyopt.shapes.windows import Window


class Ledger:
    """A buffer's flag is an `i1` that holds if the block has the duty to free its memory.

    The flag of a buffer that the block merely borrowed may be false although the block owns the memory under
    another name. `bufferization.dealloc` sorts that out, by comparing the allocations.
    """

    def __init__(self, block: Block) -> None:
        self.block = block
        self.flags: dict[Value, Value | None] = {}
        """None where no value tells."""
        self.duties: list[Value] = []
        """The buffers that the block frees as it ends, if their flags hold and nothing retains them."""
        self._constants: list[Operation] = []

    def take(self, buffer: Value, flag: Value) -> None:
        self.flags[buffer] = flag
        self.duties.append(buffer)

    def constant(self, b: Builder, truth: bool) -> Value:
        op = b.insert(arith.Constant(ir.scalar_attr(truth, ir.i1)))
        self._constants.append(op)
        return op.results[0]

    def at_start(self, loc: ir.Origin) -> Builder:
        return Builder(self.block, self.block.first, loc)

    def derive(self, buffer: Value, sources: Sequence[Value]) -> None:
        """The buffer is one of the sources, or a view of one. Those of outer regions are never owned."""
        assert buffer.op
        flags = [self.flags[source] for source in sources if source in self.flags]
        if len(flags) < len(sources) or not sources:
            flags.append(self.constant(Builder.before(buffer.op), False))
        is_unanimous = all(_is_same(flags[0], flag) for flag in flags)
        self.flags[buffer] = flags[0] if is_unanimous else None

    def to_give_away(self, b: Builder, buffer: Value) -> Value:
        """The buffer if the block owns it, and otherwise a copy."""
        flag = self.flags[buffer] or self._flag_of_choice(b, buffer)
        if flag and constant_int(flag):
            return buffer

        def copy() -> list[Value]:
            return [b(bufferization.Clone(buffer, result_type=buffer.type))]

        (owned,) = scf.if_(b, flag, lambda: [buffer], copy) if flag else copy()
        self.take(owned, self.constant(b, True))
        return owned

    def _flag_of_choice(self, b: Builder, buffer: Value) -> Value | None:
        choice = buffer.defined_by(arith.Select)
        if not choice:
            return None
        if_true, if_false = map(self.flags.get, buffers(choice.operands))
        return b(arith.Select(choice.condition, if_true, if_false)) if if_true and if_false else None

    def list_duties(self, b: Builder) -> tuple[list[Value], list[Value]]:
        """The allocations behind the duties, and their flags."""
        flags = [flag for buffer in self.duties if (flag := self.flags[buffer])]
        return [_allocation_behind(b, buffer) for buffer in self.duties], flags

    def erase_unused_constants(self) -> None:
        for op in self._constants:
            if not op.is_used:
                Builder.before(op).erase(op)


def _is_same(first: Value | None, second: Value | None) -> bool:
    if first is None or second is None:
        return False
    return first is second or (first.constant is not None and first.constant is second.constant)


def _allocation_behind(b: Builder, buffer: Value) -> Value:
    if not isinstance(buffer.type, MemRefType):
        scalar = MemRefType((), buffer.element, None, memory_space(buffer))
        buffer = b(memref.ReinterpretCast(buffer, **Window([0], [], []).fields(), result_type=scalar))
    elif not buffer.type.strided:
        return buffer  # No view can have such a layout.
    return b.insert(memref.ExtractStridedMetadata(buffer)).base_buffer
