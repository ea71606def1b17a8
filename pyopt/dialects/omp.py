"""The omp dialect, as far as `--convert-scf-to-openmp` emits it: teams of threads, shared loops and reductions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.asm import Argument, Directive, Draft, Name, OpParser, OpPrinter, Parsing, Printing
from pyopt.ir import Region, Symbol, Symbols, Type, Value, types_of
from pyopt.opdef import (
    FLAG,
    I64,
    INDEX,
    SIGNLESS,
    SYMBOL_NAME,
    SYMBOL_USE,
    AllocationScope,
    ArrayKind,
    DenseArrayKind,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    Op,
    Pure,
    RecursiveEffects,
    ReturnLike,
    SingleBlock,
    Terminator,
    TypeKind,
    operand,
    operands,
    prop,
    region,
    require_types,
)
from pyopt.support.diagnostics import Invalid, require

IS_PARTIAL: Final = True


class EndOfRegion(Op, name="omp.terminator", traits=(Pure, Terminator)):
    """Ends the work of a thread."""

    syntax = "attr-dict"


class Yield(Op, name="omp.yield", traits=(Pure, ReturnLike)):
    """Ends an iteration, or gives the result of a part of a reduction."""

    values: Sequence[Value] = operands(default=())

    syntax = "(`(` $values^ `:` type($values) `)`)? attr-dict"


class DeclareReduction(Op, name="omp.declare_reduction", traits=(IsolatedFromAbove, Symbol)):
    """The value from which each thread starts, and how two values are combined."""

    sym_name: str = prop(SYMBOL_NAME)
    type: Type = prop(TypeKind())
    alloc: Region = region()
    initializer: Region = region()
    combiner: Region = region()
    atomic: Region = region()
    cleanup: Region = region()
    data_ptr_ptr: Region = region()

    syntax = """
        $sym_name `:` $type attr-dict-with-keyword (`alloc` $alloc^)? `init` $initializer `combiner` $combiner
        (`atomic` $atomic^)? (`cleanup` $cleanup^)? (`data_ptr_ptr` $data_ptr_ptr^)?
    """

    def verify(self) -> None:
        parts = ("initializer", self.initializer, 2 if self.alloc.blocks else 1), ("combiner", self.combiner, 2)
        for name, part, count in parts:
            require(part.blocks, "expects a non-empty {} region", name)
            require_types(f"the arguments of the {name}", part.entry.arguments, [self.type] * count)
            for block in part.blocks:
                if isinstance(block.last, Yield):
                    require_types(f"what the {name} yields", block.last.values, [self.type])


class _ParallelSyntax(Directive):
    """`num_threads(%count : type) {...}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        if p.accept("num_threads"):
            p.expect("(")
            draft.names["num_threads"], draft.types["num_threads"] = [p.before(":", p.operand)], [p.type()]
            p.expect(")")
        yield draft.region("body")
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: Parallel) -> Printing:
        count = op.num_threads
        p.write(f" num_threads({p.value(count)} : {p(count.type)}) " if count else " ")
        yield p.region(op.body)
        p.write(p.attr_dict(op, op.schema.keys))


class Parallel(Op, name="omp.parallel", traits=(AllocationScope, RecursiveEffects, NoRegionArguments)):
    """Each thread of a new team runs the region."""

    allocate_vars: Sequence[Value] = operands(default=())
    allocator_vars: Sequence[Value] = operands(default=())
    if_expr: Value | None = operand(default=None)
    num_threads: Value | None = operand(SIGNLESS | INDEX, default=None)
    private_vars: Sequence[Value] = operands(default=())
    reduction_vars: Sequence[Value] = operands(default=())
    body: Region = region()

    syntax = _ParallelSyntax()

    def verify_signature(self) -> None:
        require(all(each is self.num_threads for each in self.operands), "supports only the num_threads clause")


class _WsloopSyntax(Directive):
    """`nowait reduction(@declaration %shared -> %private : type) {...}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        def reduction() -> tuple[str, Name, Name]:
            return p.symbol_name(), p.before("->", p.operand), p.operand()

        draft.set("nowait", p.accept("nowait"))
        privates = []
        if p.accept("reduction"):
            p.expect("(")
            symbols, shared, names = zip(*p.before(":", lambda: p.separated(reduction)), strict=True)
            types = p.types()
            require(len(types) == len(names), "expected a type for each reduction")
            p.expect(")")
            draft.names["reduction_vars"], draft.types["reduction_vars"] = list(shared), types
            draft.set("reduction_syms", symbols)
            draft.set("reduction_byref", [False] * len(symbols))
            privates = list(map(Argument, names, types))
        yield draft.region("body", privates)
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: Wsloop) -> Printing:
        p.write(" nowait " if op.nowait else " ")
        if op.reduction_vars:
            rows = zip(op.reduction_syms or (), op.reduction_vars, op.body.entry.arguments, strict=True)
            items = [f"{p(ir.SymbolRefAttr(name))} {p.value(shared)} -> {p.value(own)}" for name, shared, own in rows]
            p.write(f"reduction({', '.join(items)} : {p.types(op.reduction_vars)}) ")
        yield p.region(op.body, arguments=False)
        p.write(p.attr_dict(op, op.schema.keys))


class Wsloop(Op, name="omp.wsloop", traits=(NoTerminator, RecursiveEffects, SingleBlock)):
    """Shares the iterations of the loop inside it among the team. Each thread reduces into a copy of its own."""

    allocate_vars: Sequence[Value] = operands(default=())
    allocator_vars: Sequence[Value] = operands(default=())
    linear_vars: Sequence[Value] = operands(default=())
    linear_step_vars: Sequence[Value] = operands(default=())
    private_vars: Sequence[Value] = operands(default=())
    reduction_vars: Sequence[Value] = operands(default=())
    schedule_chunk: Value | None = operand(default=None)
    nowait: bool = prop(FLAG, default=False)
    reduction_byref: Sequence[int] | None = prop(DenseArrayKind(ir.i1), default=None)
    reduction_syms: Sequence[str] | None = prop(ArrayKind(SYMBOL_USE), default=None)
    body: Region = region()

    syntax = _WsloopSyntax()

    @property
    def loop(self) -> LoopNest:
        entry = self.body.entry
        if not isinstance(entry.first, LoopNest) or entry.first is not entry.last:
            raise Invalid("must hold one 'omp.loop_nest' and nothing else")
        return entry.first

    def verify_signature(self) -> None:
        is_plain = len(self.operands) == len(self.reduction_vars) and not any(self.reduction_byref or ())
        require(is_plain, "supports only the nowait clause, and reductions by value")
        require(len(self.reduction_syms or ()) == len(self.operands), "expected a symbol for each reduction variable")

    def verify(self) -> None:
        require_types("the private copies", self.body.entry.arguments, types_of(self.reduction_vars))
        _ = self.loop

    def verify_symbols(self, symbols: Symbols) -> None:
        for name in self.reduction_syms or ():
            require(isinstance(symbols.lookup(self, name), DeclareReduction), "@{} declares no reduction", name)


class _LoopNestSyntax(Directive):
    """`(%i, %j) : index = (%a, %b) to (%c, %d) inclusive step (%e, %f) collapse(2) {...}`"""

    def parse(self, p: OpParser, draft: Draft) -> Parsing:
        names = p.before(":", lambda: p.bracketed("(", p.operand))
        type = p.before("=", p.type)
        starts, stops = p.before("to", lambda: p.bracketed("(", p.operand)), p.bracketed("(", p.operand)
        draft.set("loop_inclusive", p.accept("inclusive"))
        p.expect("step")
        steps = p.bracketed("(", p.operand)
        require(len(names) == len(starts) == len(stops) == len(steps), "expected bounds and a step for each loop")
        draft.names["bounds"], draft.types["bounds"] = [*starts, *stops, *steps], [type] * 3 * len(names)
        if p.accept("collapse"):
            p.expect("(")
            draft.set("collapse_num_loops", p.before(")", p.int64))
        yield draft.region("body", [Argument(name, type) for name in names])
        p.attr_dict(draft)

    def print(self, p: OpPrinter, op: LoopNest) -> Printing:
        starts, stops, steps = (p.values(each) for each in zip(*op.ranges, strict=True))
        p.write(f" ({p.values(op.body.entry.arguments)}) : {p(op.bounds[0].type)} = ({starts}) to ({stops}) ")
        p.write(f"inclusive step ({steps}) " if op.loop_inclusive else f"step ({steps}) ")
        if op.collapse_num_loops > 1:
            p.write(f"collapse({op.collapse_num_loops}) ")
        yield p.region(op.body, arguments=False)
        p.write(p.attr_dict(op, op.schema.keys))


class LoopNest(Op, name="omp.loop_nest", traits=(RecursiveEffects,)):
    """A rectangular nest of loops, whose outermost `collapse_num_loops` are shared out as one."""

    bounds: Sequence[Value] = operands(SIGNLESS | INDEX)
    collapse_num_loops: int = prop(I64, default=1, implied=True)
    loop_inclusive: bool = prop(FLAG, default=False)
    body: Region = region()

    syntax = _LoopNestSyntax()

    @property
    def ranges(self) -> list[Sequence[Value]]:
        """The start, the stop and the step of each loop."""
        count = len(self.bounds) // 3
        return [self.bounds[k::count] for k in range(count)]

    def verify_signature(self) -> None:
        require(self.bounds and len(self.bounds) % 3 == 0, "must have bounds and a step for at least one loop")
        require(len(set(types_of(self.bounds))) == 1, "expects bounds and steps of one type")
        require(1 <= self.collapse_num_loops <= len(self.ranges), "cannot collapse more loops than it has")

    def verify(self) -> None:
        require(self.body.blocks, "needs a body")
        require_types("the induction variables", self.body.entry.arguments, [self.bounds[0].type] * len(self.ranges))
        require(self.parent and self.parent.dialect == "omp", "expects its parent to be a loop wrapper")
