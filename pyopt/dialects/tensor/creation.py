"""Ops that make a new tensor."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.interfaces.safety import (
    are_sizes,
    implies_shape,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import DYNAMIC, Builder, DenseElements, Region, ScalarAttr, Shape, TensorType, Type, Value
from pyopt.opdef import (
    I64,
    INDEX,
    TENSOR,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    element_of,
    has_parent,
    operand,
    operands,
    output,
    prop,
    region,
)
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, require_dynamic_sizes, static_part
from pyopt.support.diagnostics import require


class Empty(Op, Speculatable, name="tensor.empty", traits=(NoMemoryEffect,)):
    """A tensor that has a shape and no defined contents."""

    dynamic_sizes: Sequence[Value] = operands(INDEX, default=())
    result: Value = output(TENSOR)

    syntax = "`(` $dynamic_sizes `)` attr-dict `:` type($result)"

    @property
    def sizes(self) -> list[Mixed]:
        return mix(self.result.shape, self.dynamic_sizes)

    def verify_signature(self) -> None:
        require_dynamic_sizes(self.result.type, self.dynamic_sizes)

    def is_speculatable(self) -> bool:
        return are_sizes(self.dynamic_sizes)


def empty(b: Builder, sizes: Sequence[Mixed], element: Type) -> Value:
    return b(Empty(dynamic_part(sizes), result_type=TensorType(static_part(sizes), element)))


class Splat(Op, Speculatable, name="tensor.splat", traits=(NoMemoryEffect,)):
    """A tensor whose elements are all one value."""

    input: Value = operand(element_of("aggregate"))
    dynamic_sizes: Sequence[Value] = operands(INDEX, default=())
    aggregate: Value = output(TENSOR)

    syntax = "$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($aggregate)"
    result_names = ("splat",)

    def verify_signature(self) -> None:
        require_dynamic_sizes(self.aggregate.type, self.dynamic_sizes)

    def is_speculatable(self) -> bool:
        return are_sizes(self.dynamic_sizes)

    def fold(self) -> FoldResult:
        value, type = self.input.constant, self.aggregate.type
        return DenseElements.splat(type, value) if isinstance(value, ScalarAttr) and type.is_static else None


class FromElements(Op, name="tensor.from_elements", traits=(Pure,)):
    """A tensor of the given elements, in row-major order."""

    elements: Sequence[Value] = operands(element_of("result"))
    result: Value = output(TENSOR.where("statically shaped", lambda type: type.is_static))

    syntax = "$elements attr-dict `:` type($result)"
    result_names = ("from_elements",)

    def verify_signature(self) -> None:
        wanted = self.result.type.element_count
        require(len(self.elements) == wanted, "needs {} elements, but got {}", wanted, len(self.elements))

    def fold(self) -> FoldResult:
        bits = []
        for element in self.elements:
            constant = element.constant
            parts = constant.items if isinstance(constant, ir.ArrayAttr) else [constant]  # A complex number has two.
            for number in parts:
                if not isinstance(number, ScalarAttr):
                    return None
                bits.append(number.bits)
        type = self.result.type
        is_numeric = type.element.width or isinstance(type.element, ir.ComplexType)
        return DenseElements.from_bits(type, bits) if is_numeric else None


class Yield(Op, name="tensor.yield", traits=(Pure, ReturnLike, has_parent("tensor.generate", "tensor.pad"))):
    """Gives the element that a region computed."""

    value: Value = operand()

    syntax = "$value attr-dict `:` type($value)"


def verify_element_region(region: Region, type: Type) -> None:
    """The region takes the indices of an element, and yields that element."""
    body = region.entry
    takes_indices = body.argument_types == (ir.index,) * type.rank
    require(takes_indices, "expected the block to have {} arguments of type index", type.rank)
    require(ir.types_of(body.terminator.operands) == (type.element,), "expected the region to yield {}", type.element)


class Generate(Op, name="tensor.generate", traits=(RecursiveEffects, SingleBlock)):
    """A tensor whose every element is computed from its indices."""

    dynamic_extents: Sequence[Value] = operands(INDEX, default=())
    result: Value = output(TENSOR)
    body: Region = region()

    syntax = "$dynamic_extents $body attr-dict `:` type($result)"
    implicit_terminator = Yield
    result_names = ("generated",)

    def verify_signature(self) -> None:
        require_dynamic_sizes(self.result.type, self.dynamic_extents)

    def verify(self) -> None:
        verify_element_region(self.body, self.result.type)


class Concat(Op, Speculatable, name="tensor.concat", traits=(NoMemoryEffect,)):
    """Joins tensors along one dimension."""

    inputs: Sequence[Value] = operands(TENSOR)
    dim: int = prop(I64)
    result: Value = output(TENSOR)

    syntax = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)"
    result_names = ("concat",)

    def verify_signature(self) -> None:
        result = self.result
        require(self.inputs, "requires at least one input")
        require(all(each.rank == result.rank for each in self.inputs), "rank of the inputs must match result rank")
        require(
            all(each.element is result.element for each in self.inputs), "inputs and result element type must match"
        )
        require(0 <= self.dim < result.rank, "concatenation dim must be less than the tensor rank")
        for k, sizes in enumerate(zip(*(each.shape for each in self.inputs), strict=True)):
            known = set(sizes) - {DYNAMIC} if k != self.dim else set() if DYNAMIC in sizes else {sum(sizes)}
            require(len(known) <= 1, "static concatenation size mismatch along non-concatenated dimension {}", k)
            fits = all(ir.sizes_agree(size, result.shape[k]) for size in known)
            require(fits, "dimension {} of the result type does not follow from the inputs", k)

    @property
    def inferred_shape(self) -> Shape:
        """All that the inputs' types say about the result."""
        columns = enumerate(zip(*(each.shape for each in self.inputs), strict=True))
        return tuple(
            max(sizes) if k != self.dim else DYNAMIC if DYNAMIC in sizes else sum(sizes) for k, sizes in columns
        )

    def is_speculatable(self) -> bool:
        others = [size for each in self.inputs for k, size in enumerate(each.shape) if k != self.dim]
        return DYNAMIC not in others and implies_shape(self.inferred_shape, self.result.shape)

    def fold(self) -> FoldResult:
        return self.inputs[0] if ir.types_of(self.inputs) == (self.result.type,) else None
