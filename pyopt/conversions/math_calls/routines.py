"""Integer powers and counts of leading zeros, as calls of functions that are written into the module."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.math_calls.scalars import has_known_lanes, unrolled
from pyopt.dialects import arith, cf, func, llvm, math, scf
from pyopt.ir import Block, Builder, FunctionType, Operation, Symbols, Value, types_of
from pyopt.rewrite import Rewrite, convert, pattern_for
from pyopt.transforms.canonical.folding import fold_other_dialects
from pyopt.transforms.expansions.terms import Term


class _Body:
    """Writes the blocks of a function, in the order in which they are entered."""

    def __init__(self, function: func.Func) -> None:
        self._region = function.body
        self.b = Builder(self._region.append(Block(function.function_type.inputs)), loc=function.loc)

    def arguments(self) -> list[Term]:
        return [Term(self.b, value) for value in self.b.block.arguments]

    def enter(self, block: Block) -> list[Term]:
        self.b.block = self._region.append(block)
        return self.arguments()

    def jump(self, block: Block, *values: Term) -> None:
        self.b.insert(cf.Branch(block, _values(values)))

    def leave_if(self, condition: Term, block: Block, *values: Term) -> None:
        rest = Block()
        self._branch(condition, block, values, rest, ())
        self.enter(rest)

    def leave_unless(self, condition: Term, block: Block, *values: Term) -> None:
        rest = Block()
        self._branch(condition, rest, (), block, values)
        self.enter(rest)

    def return_(self, result: Term) -> None:
        self.b.insert(func.Return([result.value]))

    def return_if(self, condition: Term, result: Callable[[], Term]) -> None:
        rest = Block()
        self.leave_unless(condition, rest)
        self.return_(result())
        self.enter(rest)

    def update_if(self, condition: Term, old: Term, new: Callable[[], Term]) -> Term:
        join = Block([old.value.type])
        self.leave_unless(condition, join, old)
        self.jump(join, new())
        return self.enter(join)[0]

    def _branch(self, test: Term, yes: Block, given: Sequence[Term], no: Block, others: Sequence[Term]) -> None:
        self.b.insert(cf.CondBranch(test.value, yes, _values(given), no, _values(others)))


def _values(terms: Sequence[Term]) -> list[Value]:
    return [term.value for term in terms]


def _write_ipowi(body: _Body) -> None:
    x, n = body.arguments()
    zero, one, minus_one = x.constant(0), x.constant(1), x.constant(-1)
    loop = Block([x.value.type] * 3)
    body.return_if(n.compare("eq", zero), lambda: one)
    body.leave_unless(n.compare("sle", zero), loop, one, x, n)

    body.return_if(x.compare("eq", zero), lambda: one.apply(arith.DivSI, zero))
    body.return_if(x.compare("eq", one), lambda: one)
    fraction = Block()
    body.leave_unless(x.compare("eq", minus_one), fraction)
    body.return_if((n & one).compare("ne", zero), lambda: minus_one)
    body.return_(one)
    body.enter(fraction)
    body.return_(zero)

    power, square, bits = body.enter(loop)
    product = body.update_if((bits & one).compare("ne", zero), power, lambda: power * square)
    rest = bits >> one
    body.return_if(rest.compare("eq", zero), lambda: product)
    body.jump(loop, product, square * square, rest)


def _write_fpowi(body: _Body) -> None:
    x, n = body.arguments()
    limit = 1 << n.value.type.width - 1
    unit, zero, one, least, most = x.constant(1), *map(n.constant, (0, 1, -limit, limit - 1))
    loop, end = Block(types_of(_values([x, x, n]))), Block([x.value.type])
    body.return_if(n.compare("eq", zero), lambda: unit)
    is_negative, is_least = n.compare("sle", zero), n.compare("eq", least)
    body.jump(loop, unit, x, is_least.select(most, is_negative.select(zero - n, n)))

    power, square, bits = body.enter(loop)
    product = body.update_if((bits & one).compare("ne", zero), power, lambda: power * square)
    rest = bits >> one
    body.leave_if(rest.compare("eq", zero), end, product)
    body.jump(loop, product, square * square, rest)

    (almost,) = body.enter(end)
    whole = body.update_if(is_least, almost, lambda: almost * x)
    body.return_(body.update_if(is_negative, whole, lambda: unit / whole))


def _write_ctlz(body: _Body) -> None:
    (x,), b = body.arguments(), body.b
    width = x.value.type.width
    all_bits, zero = x.constant(width), x.constant(0)

    def count() -> Sequence[Value]:
        start, one, stop = arith.constant(b, 1), x.constant(1), arith.constant(b, width)
        with scf.for_(b, start=start, stop=stop, step=start, carry=[x.value, x.constant(0).value]) as loop:
            rest, zeros = (Term(b, value) for value in loop.carried)

            def shift() -> Sequence[Value]:
                more = zeros + one
                return _values([rest << one, more])

            loop.yield_(*scf.if_(b, rest.compare("slt", zero).value, lambda: loop.carried, shift))
        return loop.results[1:]

    b.insert(func.Return(scf.if_(b, x.compare("eq", zero).value, lambda: [all_bits.value], count)))


_WRITERS: Final[Mapping[type[Operation], Callable[[_Body], None]]] = {
    math.IPowI: _write_ipowi,
    math.FPowI: _write_fpowi,
    math.CountLeadingZeros: _write_ctlz,
}


def convert_math_to_funcs(module: Operation, *, least_exponent_width: int = 1, with_ctlz: bool = False) -> None:
    def must_go(op: Operation) -> bool:
        if type(op) not in _WRITERS or not has_known_lanes(op.results[0].type):
            return False
        if isinstance(op, math.FPowI):
            return op.rhs.element.width >= least_exponent_width
        return isinstance(op, math.IPowI) or (with_ctlz and op.results[0].element is not ir.index)

    fold_other_dialects(module, "arith", "cf", "math", "scf", "vector")
    convert(module, [call_routine.with_options(symbols=Symbols())], must_go)


@pattern_for(_WRITERS)
def call_routine(op: Operation, b: Builder, *, symbols: Symbols) -> Rewrite:
    if isinstance(op.results[0].type, ir.VectorType):
        return [unrolled(b, op)]
    inputs, table = types_of(op.operands), symbols.table_around(op)
    name = "_".join(["__mlir", *op.name.split("."), *map(str, dict.fromkeys(inputs))])
    assert table
    if not symbols.lookup_in(table, name):
        routine = func.Func(name, FunctionType(inputs, types_of(op.results)), sym_visibility="private")
        routine.attrs = {"llvm.linkage": llvm.LINKAGE.encode(llvm.Linkage.LINKONCE_ODR)}
        _WRITERS[type(op)](_Body(symbols.insert(table, routine)))
    return b.insert(func.Call(name, op.operands, result_types=types_of(op.results))).results
