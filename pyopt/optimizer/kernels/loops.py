"""Builds the loops and the index arithmetic of a kernel, and each value in them only once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import gcd, prod

from pyopt import ir
from pyopt.dialects import arith, scf
from pyopt.ir import Attribute, Block, Builder, Operation, Origin, Value
from pyopt.optimizer.kernels.indices import ZERO, Index
from pyopt.support.integers import ceil_div

Advance = Callable[[Index, Sequence[Value]], Sequence[Value]]
"""Takes an index and the values so far, and builds the next ones."""


def shares(total: int, most: int) -> list[tuple[int, int]]:
    """The fewest parts of at most this size, as equal as can be: how many there are of each size."""
    count = ceil_div(total, most)
    size, larger = divmod(total, count)
    return [(number, each) for number, each in ((larger, size + 1), (count - larger, size)) if number]


class Loops:
    """A `for` over one of its iterators builds an `scf.for`: the body runs once for each kind of iteration."""

    def __init__(self, loc: Origin) -> None:
        self.block = Block()
        self.b = Builder(self.block, loc=loc)
        self._constants: dict[Attribute, Value] = {}
        self._known: dict[Hashable, Value] = {}
        self._largest: dict[Value, int] = {}
        """Of each value that indices are made of, in the order of their making."""

    def constant(self, attribute: Attribute) -> Value:
        if attribute not in self._constants:
            last = next(reversed(self._constants.values()), None)
            with self.b.at(self.block, last.op.next if last and last.op else self.block.first):
                self._constants[attribute] = self.b(arith.Constant(attribute))
        return self._constants[attribute]

    def once(self, key: Hashable, make: Callable[[], Operation]) -> Value:
        if key not in self._known:
            self._known[key] = self.b(make())
        return self._known[key]

    def binary(self, kind: Callable[[Value, Value], Operation], left: Value, right: Value) -> Value:
        return self.once((kind, left, right), lambda: kind(left, right))

    def repeat(self, count: int) -> Iterator[Index]:
        if count == 1:
            yield ZERO
        elif count:
            with self._loop(count) as loop:
                yield self.index(loop.index, count - 1)

    def spans(self, total: int, size: int) -> Iterator[tuple[Index, int]]:
        """The start and the size of each whole span, and of what is left."""
        whole, rest = divmod(total, size)
        for k in self.repeat(whole):
            yield k * size, size
        if rest:
            yield ZERO + whole * size, rest

    def shares(self, total: int, most: int) -> Iterator[tuple[Index, int]]:
        """Like `spans`, but with no small rest."""
        start = 0
        for count, size in shares(total, most):
            for k in self.repeat(count):
                yield k * size + start, size
            start += count * size

    def nest(self, sizes: Sequence[int]) -> Iterator[list[Index]]:
        if not sizes:
            yield []
            return
        for first in self.repeat(sizes[0]):
            for rest in self.nest(sizes[1:]):
                yield [first, *rest]

    def accumulate(self, sizes: Sequence[int], initial: Sequence[Value], advance: Advance) -> Sequence[Value]:
        """Carry values through nested loops. `advance` gets the number of the iteration."""
        if prod(sizes) <= 1:
            return advance(ZERO, initial) if prod(sizes) else initial
        with self._loop(sizes[0], initial) as loop:
            start = self.index(loop.index, sizes[0] - 1) * prod(sizes[1:])
            loop.yield_(*self.accumulate(sizes[1:], loop.carried, lambda k, values: advance(start + k, values)))
        return loop.results

    @contextmanager
    def when(self, condition: Value | None) -> Iterator[None]:
        """Without a condition, always."""
        if not condition:
            yield
            return
        branch = self.b.insert(scf.If(condition, result_types=())).then_region.append(Block())
        with self.b.at(branch), self._scope():
            yield
            self.b.insert(scf.Yield([]))

    def index(self, value: Value, largest: int) -> Index:
        """For a value that lies between 0 and `largest`."""
        self._largest[value] = largest
        return Index({value: 1})

    def value(self, index: Index) -> Value:
        """The outer terms are added first, so that inner loops can leave them outside."""
        total = None
        for value in [each for each in self._largest if each in index.terms]:
            factor = index.terms[value]
            term = value if factor == 1 else self.binary(arith.MulI, value, self._number(factor))
            total = self.binary(arith.AddI, total, term) if total else term
        if not total:
            return self._number(index.constant)
        return self.binary(arith.AddI, total, self._number(index.constant)) if index.constant else total

    def largest(self, index: Index) -> int:
        return index.constant + sum(self._largest[value] * each for value, each in index.terms.items() if each > 0)

    def quotient(self, index: Index, divisor: int) -> Index:
        """No coefficient of the index is negative. It takes no division at run time if the terms show the result."""
        whole = Index({value: each // divisor for value, each in index.terms.items() if each % divisor == 0})
        whole += index.constant // divisor
        rest = index - whole * divisor
        if self.largest(rest) < divisor:
            return whole
        rest += -(rest.constant % gcd(divisor, *rest.terms.values()))  # This part cannot change the quotient.
        divided = self.binary(arith.DivUI, self.value(rest), self._number(divisor))
        return whole + self.index(divided, self.largest(rest) // divisor)

    def remainder(self, index: Index, divisor: int) -> Index:
        rest = index - self.quotient(index, divisor) * divisor
        return self.index(self.value(rest), divisor - 1) if min(rest.terms.values(), default=0) < 0 else rest

    def at_most(self, index: Index, limit: int) -> Index:
        if self.largest(index) <= limit:
            return index
        if not index.terms:
            return ZERO + limit
        return self.index(self.binary(arith.MinUI, self.value(index), self._number(limit)), limit)

    def is_below(self, index: Index, limit: int) -> Value | None:
        """None if it always is."""
        if self.largest(index) < limit:
            return None
        operands = self.value(index), self._number(limit)
        return self.once((arith.CmpI, *operands), lambda: arith.CmpI(arith.IntPredicate.ULT, *operands))

    def _number(self, number: int) -> Value:
        return self.constant(ir.IntegerAttr(number, ir.index))

    @contextmanager
    def _loop(self, count: int, carry: Sequence[Value] = ()) -> Iterator[scf.For]:
        start, stop, step = map(self._number, (0, count, 1))
        with scf.for_(self.b, start=start, stop=stop, step=step, carry=carry) as loop, self._scope():
            yield loop

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outer = self._known
        self._known = dict(outer)
        yield
        self._known = outer
