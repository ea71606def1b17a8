"""What the programs say about the inputs that are worth trying: their constants, and what each argument is for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import isfinite
from typing import Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.equivalence.programs import Program
from pyopt.interfaces.calls import CallLike
from pyopt.interfaces.functions import Function
from pyopt.interfaces.loops import Loop
from pyopt.interp import Array, Unsupported
from pyopt.interp.constants import array_of
from pyopt.interp.numbers import as_type, dtype_of, float_info, limits, stored
from pyopt.ir import Attribute, Operation, Type, Value
from pyopt.support.memo import cached_property

_LARGEST_TABLE_READ: Final = 16
"""Constants with more elements are weights, and no thresholds."""
_MOST_CONSTANTS: Final = 24
_LARGEST_TILE: Final = 4096
LARGEST_COUNT: Final = 300
"""For an argument that bounds a loop or gives a size."""

_SUBSCRIPTS: Final = {"tensor.extract": 0, "memref.load": 0, "vector.load": 0, "tensor.insert": 1, "memref.store": 1}
"""The operand that the indices lead into. They follow it."""
_ROW_LOOKUPS: Final = ("tosa.gather", "tosa.scatter")
_KEEPING_VALUES: Final = (
    *("cast", "ext", "trunc", "select", "yield"),
    *("shape", "slice", "transpose", "broadcast", "to_buffer", "load"),
)
"""Words in the names of the ops through which an index stays what it was."""


class Domain(NamedTuple):
    """What is known of one argument."""

    element: Type
    notable: Array
    """Numbers of that type, the most telling first."""
    table: int | None = None
    """The size of what it indexes."""
    is_count: bool = False
    may_be_mask: bool = False


class Survey:
    def __init__(self, programs: Sequence[Program], *, is_exact: bool = False) -> None:
        """The arguments are those of the first program."""
        self._programs, self._is_exact = programs, is_exact
        self._notable: dict[Type, Array] = {}
        self._domains: dict[int, Domain] = {}

    def domain_of(self, position: int) -> Domain:
        if position not in self._domains:
            program = self._programs[0]
            self._domains[position] = self._learnt(program, program.function.body.entry.arguments[position])
        return self._domains[position]

    @cached_property
    def sizes(self) -> list[int]:
        """One, none, and those around each step, tile and bound."""
        lengths = [size for each in self._programs for type in each.types if type.is_ranked for size in type.shape]
        whole = [number for number in self._constants if isinstance(number, int)]
        steps = [size for size in dict.fromkeys([*whole, *sorted(lengths)]) if 1 < size <= _LARGEST_TILE]
        around = [[size + 1 for size in steps], *([2 * size + 1, size, size - 1] for size in steps)]
        has_tosa = any(op.dialect == "tosa" for op in self._programs[0].ops)  # Its tensors cannot be empty.
        return list(dict.fromkeys([1, *([] if has_tosa else [0]), *(size for each in around for size in each), 2, 33]))

    def domain(self, element: Type) -> Domain:
        """For a number that is no argument."""
        number = stored(ir.number_type(element))
        if number not in self._notable:
            dtype_of(element)  # Refuses a type that holds no numbers.
            with np.errstate(all="ignore"):
                found = self._notable_floats(number) if ir.is_float(number) else self._notable_integers(number)
            _, firsts = np.unique(found.astype(np.float64) if ir.is_float(number) else found, return_index=True)
            self._notable[number] = found[np.sort(firsts)]
        return Domain(number, self._notable[number])

    def _learnt(self, program: Program, argument: Value) -> Domain:
        domain = self.domain(argument.element)
        if ir.is_float(domain.element):
            return domain
        kept, reached = (_reach(program, argument, is_kept=is_kept) for is_kept in (True, False))
        table = min((size for value in kept for size in _tables_of(value) if size > 0), default=None)
        is_count = any(_counts(user, value) for value in reached for user in value.users)
        results = [result.element for value in kept for user in value.users for result in user.results]
        may_be_mask = bool(argument.type.shape if argument.type.is_ranked else True) and domain.element.width > 8
        may_be_mask = may_be_mask and any(each is ir.i1 or ir.is_float(each) for each in results)
        notable = domain.notable
        if table:
            notable = np.concatenate([as_type(np.array([table - 1, table], object), domain.element), notable])
        if is_count:
            notable = notable[np.abs(notable.astype(np.float64)) <= 2 * _LARGEST_TILE]
        return Domain(domain.element, notable, table, is_count, may_be_mask)

    @cached_property
    def _constants(self) -> list[float]:
        """Those that only one of the programs has come first."""
        found = [dict.fromkeys(number for op in each.ops for number in _numbers_in(op)) for each in self._programs]
        numbers = list(dict.fromkeys(number for each in found for number in each if isfinite(number)))
        numbers.sort(key=lambda number: all(number in each for each in found))
        return numbers[:_MOST_CONSTANTS]

    def _notable_floats(self, element: Type) -> Array:
        info = float_info(element)
        constants = np.array([number for number in self._constants if number], np.float64)
        step = float(info.eps)
        near = np.stack([constants, constants * (1 + step), constants * (1 - step), -constants], 1)
        far = np.stack([constants + 1, constants - 1, 2 * constants, -constants * (1 - step), 3 / constants], 1)
        least = float(info.smallest_subnormal) if self._is_exact else step
        plain = [1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, least, -least, float(info.max), float(info.min)]
        numbers = as_type(np.concatenate([[0], near.ravel(), plain, far.ravel()]), element)
        return numbers[np.isfinite(numbers)]

    def _notable_integers(self, element: Type) -> Array:
        """Index arithmetic is simplified as if it never wrapped, so an index gets only the ends of narrower types."""
        constants = [int(number) for number in self._constants if abs(number) < 1 << element.width]
        others = {stored(type.element) for each in self._programs for type in each.types}
        widths = sorted({each.width for each in others if isinstance(each, ir.IntegerType)} - {0, 1})
        edges = [edge for width in widths if width < element.width for edge in (1 << width - 1, 1 << width)]
        if element is ir.index:
            ends, constants = [], [number for number in constants if abs(number) <= 1 << 32]
        else:
            ends = [*limits(element), limits(element)[0] + 1]
        near = [each for number in (*constants, *edges) for each in (number, number + 1, number - 1)]
        far = [each for number in (*constants, *edges) for each in (-number, -number - 1, 2 * number)]
        return as_type(np.array([0, -1, *ends, *near, 1, 2, *far], object), element)


def _numbers_in(op: Operation) -> Iterator[float]:
    for name, attribute in op.props.items():
        if not name.endswith("SegmentSizes") and name not in ("predicate", "alignment"):
            yield from _numbers_of(attribute)


def _numbers_of(attribute: Attribute) -> Iterable[float]:
    if isinstance(attribute, ir.AffineMap | ir.IntegerSet):
        exprs = attribute.results if isinstance(attribute, ir.AffineMap) else [e for e, _ in attribute.constraints]
        return [abs(part.value) for expr in exprs for part in expr.walk() if isinstance(part, ir.AffineConstant)]
    if isinstance(attribute, ir.DenseArrayAttr):
        return [] if ir.is_float(attribute.element) else [each for each in attribute.values if each != ir.DYNAMIC]
    if isinstance(attribute, ir.DenseElements) and attribute.is_splat:
        attribute = attribute.splat_value or attribute
    is_small = isinstance(attribute, ir.DenseElements) and attribute.type.element_count <= _LARGEST_TABLE_READ
    if not (is_small or isinstance(attribute, ir.ScalarAttr)):
        return []
    try:
        numbers = array_of(attribute).ravel()
    except Unsupported:
        return []
    return [float(each.real) if numbers.dtype.kind in "fVc" else int(each) for each in numbers]


def _reach(program: Program, argument: Value, *, is_kept: bool) -> set[Value]:
    """The integers that are computed from an argument, or only those that are its very elements."""
    pending, found = [argument], {argument}
    for value in pending:
        for user in value.users:
            for each in _flows(program, user, value, is_kept=is_kept):
                if each not in found and isinstance(stored(each.element), ir.IntegerType | ir.IndexType):
                    found.add(each)
                    pending.append(each)
    return found


def _flows(program: Program, user: Operation, value: Value, *, is_kept: bool) -> Sequence[Value]:
    if isinstance(user, CallLike) and not isinstance(user.called, Value):
        callee = program.lookup(user.called)
        entries = callee.body.blocks[:1] if isinstance(callee, Function) else []
        pairs = [pair for entry in entries for pair in zip(user.call_arguments, entry.arguments, strict=False)]
        return [inner for outer, inner in pairs if outer is value]
    if user.dialect == "linalg" and user.regions:
        return [
            inner
            for outer, inner in zip(user.operands, user.regions[0].entry.arguments, strict=False)
            if outer is value
        ]
    if user.name.endswith(".dim") or (is_kept and not any(word in user.name for word in _KEEPING_VALUES)):
        return ()
    if user.next is None and user.parent:
        return [*user.parent.results, *(argument for block in user.successors for argument in block.arguments)]
    return user.results


def _tables_of(index: Value) -> Iterator[int]:
    """Also the rows of a flat buffer, if the index is multiplied by their length."""
    yield from _sizes_indexed_by(index)
    for product in (user for user in index.users if user.name == "arith.muli"):
        if (length := ir.constant_int(product.operands[1])) and length > 0:
            offsets = _sums_with(product.results[0])
            yield from (size // length for offset in offsets for size in _sizes_indexed_by(offset))


def _sums_with(term: Value) -> list[Value]:
    """The term itself comes first."""
    pending, found = [term], {term}
    for value in pending:
        for total in (user.results[0] for user in value.users if user.name == "arith.addi"):
            if total not in found:
                found.add(total)
                pending.append(total)
    return pending


def _sizes_indexed_by(index: Value) -> Iterator[int]:
    for user, position in index.uses():
        if user.name in _SUBSCRIPTS and position > (first := _SUBSCRIPTS[user.name]):
            yield user.operands[first].shape[position - first - 1]
        elif user.name in _ROW_LOOKUPS and position == 1 and user.operands[0].type.is_ranked:
            yield user.operands[0].shape[1]


def _counts(user: Operation, value: Value) -> bool:
    if isinstance(user, Loop):
        return not isinstance(value.type, ir.ShapedType) and any(
            each.type is value.type for each in user.induction_variables
        )
    return value.element is ir.index and any(not result.type.is_static for result in user.results)
