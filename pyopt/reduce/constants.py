"""Edits to what ops hold besides operands and regions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pyopt import ir
from pyopt.ir import NO_ATTRIBUTES, Attribute, Operation
from pyopt.reduce.edits import Copies, Edit, runs_of


def simplify_constants(root: Operation) -> Iterator[Edit]:
    def replace(op: Operation, key: str, simpler: Attribute, copies: Copies) -> None:
        copies[op].props = {**op.props, key: simpler}

    for op in root.walk():
        for key, attribute in op.props.items():
            if attribute is op.constant or ir.as_dense(attribute):
                for simpler in _simpler(attribute):
                    yield partial(replace, op, key, simpler)


def drop_attributes(root: Operation) -> Iterator[Edit]:
    def drop(run: Sequence[Operation], copies: Copies) -> None:
        for op in run:
            copies[op].attrs = NO_ATTRIBUTES

    return (partial(drop, run) for run in runs_of([op for op in root.walk() if op.attrs]))


def bulk(ops: Iterable[Operation]) -> int:
    """How much there is to read in the ops' attributes."""
    return sum(len(op.attrs) + sum(map(_bulk, op.props.values())) for op in ops)


def _bulk(attribute: Attribute) -> int:
    dense = ir.as_dense(attribute)
    if dense and dense.splat_value is None:
        return 2 * len(dense.data) + isinstance(attribute, ir.DenseResource)
    number = dense.splat_value if dense else attribute
    if isinstance(attribute, ir.DenseResource):
        return 2
    return int(isinstance(number, ir.ScalarAttr) and number.value not in (0, 1))


def _simpler(attribute: Attribute) -> Iterator[Attribute]:
    dense = ir.as_dense(attribute)
    if isinstance(attribute, ir.ScalarAttr):
        yield from (ir.scalar_attr(number, attribute.type) for number in (0, 1))
    elif dense and dense.type.element_count and not isinstance(dense.type.element, ir.ComplexType):
        yield from (ir.DenseElements.splat(dense.type, number) for number in (0, 1, dense.item(0)))
        yield dense
