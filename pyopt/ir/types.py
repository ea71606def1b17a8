"""The builtin types."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Final, Literal, Self

from pyopt.ir.affine import AffineMap
from pyopt.ir.base import DYNAMIC, Attribute, Shape, Speller, Type
from pyopt.ir.layouts import StridedLayout, strided_form
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.floats import FORMATS, FloatFormat
from pyopt.support.limits import MAX_INTEGER_WIDTH
from pyopt.support.memo import cached_property

_DYNAMIC_DIGITS: Final = str(DYNAMIC)


class IntegerType(Type):
    width: int
    signedness: Literal["", "s", "u"] = ""

    def validate(self) -> None:
        require(self.width <= MAX_INTEGER_WIDTH, "integer bitwidth is limited to {} bits", MAX_INTEGER_WIDTH)

    def spell(self, spell: Speller) -> str:
        return f"{self.signedness}i{self.width}"


class IndexType(Type):
    @property
    def width(self) -> int:
        return 64

    def spell(self, spell: Speller) -> str:
        return "index"


class FloatType(Type):
    name: str

    @cached_property
    def format(self) -> FloatFormat:
        return FORMATS[self.name]

    @cached_property
    def width(self) -> int:
        return self.format.width

    def spell(self, spell: Speller) -> str:
        return self.name


class NoneType(Type):
    def spell(self, spell: Speller) -> str:
        return "none"


class ComplexType(Type):
    part: Type

    def validate(self) -> None:
        require(isinstance(self.part, IntegerType | FloatType), "invalid element type for complex: {}", self.part)

    def spell(self, spell: Speller) -> str:
        return f"complex<{spell(self.part)}>"


class TupleType(Type):
    members: tuple[Type, ...]

    @property
    def alias(self) -> str | None:
        return "!tuple" if len(self.members) > 16 else None

    def spell(self, spell: Speller) -> str:
        return f"tuple<{spell.list(self.members)}>"


class FunctionType(Type):
    inputs: tuple[Type, ...]
    results: tuple[Type, ...]

    def spell(self, spell: Speller) -> str:
        return spell_signature(self.inputs, self.results, spell)


class DialectType(Type):
    """The base of the types that dialects define."""

    is_storable: ClassVar[bool] = True
    """Whether vectors and memrefs may hold it. Tensors always may."""


class OpaqueType(DialectType):
    """A type of a dialect that pyopt does not know, kept as it was written."""

    text: str

    def spell(self, spell: Speller) -> str:
        return self.text


class ShapedType(Type):
    """A tensor, a memref or a vector."""

    def with_element(self, element: Type) -> Self:
        return self._with(element=element)

    def with_shape(self, shape: Iterable[int]) -> ShapedType:
        raise NotImplementedError

    def _with(self, **changes: object) -> Self:
        fields: Sequence[str] = self.__match_args__
        return type(self)(*[changes.get(name, getattr(self, name)) for name in fields])

    def _validate_element(self, kind: str, *allowed: type[Type]) -> None:
        if not isinstance(element := self.element, (FloatType, IntegerType, IndexType, allowed)):
            is_allowed = isinstance(element, DialectType) and (element.is_storable or kind == "tensor")
            require(is_allowed, "invalid {} element type: {}", kind, element)


class RankedType(ShapedType):
    shape: Shape
    element: Type

    def with_shape(self, shape: Iterable[int]) -> Self:
        return self._with(shape=tuple(shape))

    def validate(self) -> None:
        for size in self.shape:
            if size < 0 and size != DYNAMIC:
                raise Invalid(f"invalid shape {list(self.shape)}")

    def _spell_body(self, spell: Speller) -> str:
        sizes = "%dx" * len(self.shape) % self.shape
        return sizes.replace(_DYNAMIC_DIGITS, "?") + spell(self.element)


class UnrankedType(ShapedType):
    element: Type

    is_ranked = False

    @property
    def shape(self) -> Shape:
        raise Invalid(f"needs a ranked type, but got {self}")


class TensorType(RankedType):
    encoding: Attribute | None = None

    def validate(self) -> None:
        super().validate()
        self._validate_element("tensor", ComplexType, VectorType)

    def spell(self, spell: Speller) -> str:
        return f"tensor<{self._spell_body(spell)}{f', {spell(self.encoding)}' if self.encoding else ''}>"


class UnrankedTensorType(UnrankedType):
    def validate(self) -> None:
        self._validate_element("tensor", ComplexType, VectorType)

    def with_shape(self, shape: Iterable[int]) -> TensorType:
        return TensorType(tuple(shape), self.element)

    def spell(self, spell: Speller) -> str:
        return f"tensor<*x{spell(self.element)}>"


class VectorType(RankedType):
    scalable: tuple[bool, ...] = ()
    """One flag for each dimension. Left out, no dimension is scalable."""

    @classmethod
    def _canonical(cls, values: tuple[Any, ...]) -> tuple[object, ...]:
        shape, element, scalable = values
        return shape, element, scalable if any(scalable) else (False,) * len(shape)

    @property
    def is_scalable(self) -> bool:
        return any(self.scalable)

    def validate(self) -> None:
        require(all(size > 0 for size in self.shape), "vector types must have positive constant sizes")
        require(len(self.scalable) == len(self.shape), "a vector needs one scalable flag for each dimension")
        self._validate_element("vector")

    def spell(self, spell: Speller) -> str:
        sizes = [f"[{size}]x" if flag else f"{size}x" for size, flag in zip(self.shape, self.scalable, strict=True)]
        return f"vector<{''.join(sizes)}{spell(self.element)}>"


class MemRefType(RankedType):
    layout: AffineMap | StridedLayout | None = None
    """None stands for the identity layout."""

    memory_space: Attribute | None = None

    @classmethod
    def _canonical(cls, values: tuple[Any, ...]) -> tuple[object, ...]:
        shape, element, layout, memory_space = values
        is_identity = isinstance(layout, AffineMap) and layout.is_identity and layout.dim_count == len(shape)
        return shape, element, None if is_identity else layout, memory_space

    def validate(self) -> None:
        super().validate()
        self._validate_element("memref", ComplexType, VectorType, MemRefType, UnrankedMemRefType)
        if self.layout:
            rank = self.layout.dim_count if isinstance(self.layout, AffineMap) else len(self.layout.strides)
            require(rank == self.rank, "a layout of rank {} does not fit a memref of rank {}", rank, self.rank)

    def with_memory_space(self, memory_space: Attribute | None) -> MemRefType:
        return self._with(memory_space=memory_space)

    @property
    def has_identity_layout(self) -> bool:
        """`strided<[1]>` is the one other way to write that map."""
        return self.layout is None or self.layout is StridedLayout((1,))

    @cached_property
    def strided(self) -> StridedLayout | None:
        """The layout as strides and an offset, if it can be written so."""
        return strided_form(self.shape, self.layout)

    def spell(self, spell: Speller) -> str:
        extras = "".join(f", {spell.brief(extra)}" for extra in (self.layout, self.memory_space) if extra)
        return f"memref<{self._spell_body(spell)}{extras}>"


class UnrankedMemRefType(UnrankedType):
    memory_space: Attribute | None = None

    def validate(self) -> None:
        self._validate_element("memref", ComplexType, VectorType, MemRefType, UnrankedMemRefType)

    def with_shape(self, shape: Iterable[int]) -> MemRefType:
        return MemRefType(tuple(shape), self.element, None, self.memory_space)

    def with_memory_space(self, memory_space: Attribute | None) -> UnrankedMemRefType:
        return self._with(memory_space=memory_space)

    def spell(self, spell: Speller) -> str:
        return f"memref<*x{spell(self.element)}{f', {spell.brief(self.memory_space)}' if self.memory_space else ''}>"


AnyTensorType = TensorType | UnrankedTensorType
AnyMemRefType = MemRefType | UnrankedMemRefType

i1: Final = IntegerType(1)
i8: Final = IntegerType(8)
i16: Final = IntegerType(16)
i32: Final = IntegerType(32)
i48: Final = IntegerType(48)
i64: Final = IntegerType(64)
index: Final = IndexType()
bf16: Final = FloatType("bf16")
f16: Final = FloatType("f16")
f32: Final = FloatType("f32")
f64: Final = FloatType("f64")


def is_signless(type: Type) -> bool:
    return isinstance(type, IntegerType) and not type.signedness


def is_unsigned(type: Type) -> bool:
    return isinstance(type, IntegerType) and type.signedness == "u"


def is_float(type: Type) -> bool:
    return isinstance(type, FloatType)


def sizes_agree(first: int, second: int) -> bool:
    return first == second or DYNAMIC in (first, second)


def shapes_agree(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether the two could be the same shape at run time."""
    return first == second or (len(first) == len(second) and all(map(sizes_agree, first, second)))


def have_compatible_shapes(first: Type, second: Type) -> bool:
    """Whether both types are scalars, or both could have the same shape at run time."""
    if isinstance(first, ShapedType) != isinstance(second, ShapedType):
        return False
    return not (first.is_ranked and second.is_ranked) or shapes_agree(first.shape, second.shape)


def spell_results(results: Sequence[Type], spell: Speller) -> str:
    """What follows an arrow: one type, or any number in parentheses."""
    if len(results) == 1 and not isinstance(results[0], FunctionType):
        return spell(results[0])
    return f"({spell.list(results)})"


def spell_signature(inputs: Sequence[Type], results: Sequence[Type], spell: Speller) -> str:
    return f"({spell.list(inputs)}) -> {spell_results(results, spell)}"
