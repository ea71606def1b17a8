"""The bufferization dialect: the bridge between tensors and buffers."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.interfaces.destinations import DestinationStyle
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Attribute, Type, Value
from pyopt.opdef import (
    ANY_MEMREF,
    ANY_TENSOR,
    ATTRIBUTE,
    BOOL,
    FLAG,
    INDEX,
    Access,
    Effect,
    FoldResult,
    Op,
    SameElementTypes,
    operand,
    operands,
    output,
    outputs,
    prop,
    same_as,
)
from pyopt.shapes.buffers import fold_buffer_casts
from pyopt.shapes.mixed import require_dynamic_sizes
from pyopt.support.diagnostics import require


class AllocTensor(Op, name="bufferization.alloc_tensor"):
    """A tensor that will get a buffer of its own. Its contents are undefined, or those of `copied`."""

    dynamic_sizes: Sequence[Value] = operands(INDEX, default=())
    copied: Value | None = operand(same_as("result"), default=None)
    size_hint: Value | None = operand(INDEX, default=None)
    memory_space: Attribute | None = prop(ATTRIBUTE, default=None)
    result: Value = output(ANY_TENSOR)

    syntax = """
        `(` $dynamic_sizes `)` (`copy` `(` $copied^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict
        `:` type($result)
    """

    def verify_signature(self) -> None:
        if self.copied:
            require(not self.dynamic_sizes, "dynamic sizes not needed when copying a tensor")
        else:
            require_dynamic_sizes(self.result.type, self.dynamic_sizes)


class DeallocTensor(Op, name="bufferization.dealloc_tensor"):
    """Frees the buffer that a tensor will get."""

    tensor: Value = operand(ANY_TENSOR)

    syntax = "$tensor attr-dict `:` type($tensor)"


class MaterializeInDestination(
    Op, DestinationStyle, name="bufferization.materialize_in_destination", traits=(SameElementTypes,)
):
    """Demands that a tensor end up in the given buffer, or in the buffer of the given tensor."""

    source: Value = operand(ANY_TENSOR)
    dest: Value = operand(ANY_TENSOR | ANY_MEMREF)
    restrict: bool = prop(FLAG, default=False)
    writable: bool = prop(FLAG, default=False)
    result: Value | None = output(ANY_TENSOR, optional=True)

    syntax = """
        $source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict
        `:` functional-type(operands, results)
    """

    @property
    def writes_buffer(self) -> bool:
        return isinstance(self.dest.type, ir.AnyMemRefType)

    def infer_result_types(self) -> Sequence[Type]:
        return [] if self.writes_buffer else [self.dest.type]

    def effects(self) -> Sequence[Effect]:
        return [Effect(Access.WRITE, self.dest)] if self.writes_buffer else []

    def verify_signature(self) -> None:
        source, dest = self.source.type, self.dest.type
        require(self.writes_buffer or not self.restrict, "'restrict' is valid only for memref destinations")
        require(self.writable == self.writes_buffer, "'writable' must be specified if and only if 'dest' is a memref")
        fits = source.is_ranked == dest.is_ranked and ir.have_compatible_shapes(source, dest)
        require(fits, "source/destination shapes are incompatible")


class ToTensor(Op, name="bufferization.to_tensor"):
    """The contents of a buffer, as a tensor."""

    buffer: Value = operand(ANY_MEMREF, access=Access.READ)
    restrict: bool = prop(FLAG, default=False)
    writable: bool = prop(FLAG, default=False)
    result: Value = output(ANY_TENSOR)

    syntax = "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)"

    def verify_signature(self) -> None:
        _require_match(self.result.type, self.buffer.type)


class ToBuffer(Op, Speculatable, name="bufferization.to_buffer"):
    """The buffer that a tensor will get. Unless it is `read_only`, a write to it shows in no other."""

    tensor: Value = operand(ANY_TENSOR)
    read_only: bool = prop(FLAG, default=False)
    buffer: Value = output(ANY_MEMREF)

    syntax = "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)"

    def verify_signature(self) -> None:
        _require_match(self.tensor.type, self.buffer.type)

    def effects(self) -> Sequence[Effect]:
        # The effect names no value: the memory may be shared, and is not this op's to free.
        return [] if self.read_only else [Effect(Access.ALLOCATE)]

    def is_speculatable(self) -> bool:
        return self.read_only


def _require_match(tensor: Type, buffer: Type) -> None:
    tensor_shape, buffer_shape = (type.shape if type.is_ranked else () for type in (tensor, buffer))
    fits = tensor.element is buffer.element and tensor_shape == buffer_shape
    require(fits, "'{}' and '{}' must have the same shape and element type", tensor, buffer)


class Clone(Op, name="bufferization.clone"):
    """A new buffer with the same contents."""

    input: Value = operand(ANY_MEMREF, access=Access.READ)
    output: Value = output(ANY_MEMREF, access=Access.ALLOCATE | Access.WRITE)

    syntax = "$input attr-dict `:` type($input) `to` type($output)"

    def fold(self) -> FoldResult:
        return fold_buffer_casts(self)


class Dealloc(Op, name="bufferization.dealloc"):
    """Frees each buffer whose condition holds, unless it aliases a retained one, which then inherits the duty."""

    memrefs: Sequence[Value] = operands(ANY_MEMREF)
    conditions: Sequence[Value] = operands(BOOL)
    retained: Sequence[Value] = operands(ANY_MEMREF, default=())
    updated_conditions: Sequence[Value] = outputs(BOOL)

    syntax = """
        (` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
        (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict
    """

    def infer_result_types(self) -> Sequence[Type]:
        return [ir.i1] * len(self.retained)

    def verify_signature(self) -> None:
        is_paired = len(self.memrefs) == len(self.conditions)
        require(is_paired, "must have the same number of conditions as memrefs to deallocate")
