"""Which values are constants and which blocks can run, each assumed until shown otherwise (Wegman and Zadeck, 1991)."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from pyopt.analysis.dataflow.graph import FlowGraph
from pyopt.analysis.dataflow.solver import Solver
from pyopt.interfaces.constants import PartlyConstant
from pyopt.ir import Attribute, Block, IntegerAttr, Operation, Value, types_of
from pyopt.opdef import ConstantLike, Op
from pyopt.rewrite.folding import fold_results


class Constant(NamedTuple):
    attribute: Attribute
    dialect: str
    """The one that came up with it, and so has an op for it."""


class _Varies(Enum):
    VARIES = 0


_Fact = Constant | _Varies


def _join(old: _Fact, new: _Fact) -> _Fact:
    is_same = isinstance(old, Constant) and isinstance(new, Constant) and old.attribute == new.attribute
    return old if is_same else _Varies.VARIES


class Constants:
    def __init__(self, graph: FlowGraph) -> None:
        self.graph = graph
        self.reached: set[Block] = set()
        self._taken: set[tuple[Operation, int]] = set()
        self._solver: Solver[Value, _Fact] = Solver(_join)
        self._enter_regions(graph.root)
        self._solver.solve()

    def of(self, value: Value) -> Constant | None:
        fact = self._solver.facts.get(value)
        return fact if isinstance(fact, Constant) else None

    def _reach(self, block: Block) -> None:
        if block not in self.reached:
            self.reached.add(block)
            self._solver.add_rule(partial(self._add_block, block))

    def _add_block(self, block: Block) -> None:
        self._give_up_on(block.arguments)
        for op in block:
            if op.regions or op in self.graph.passages:
                self._enter_regions(op)
            if op.results:
                self._add_results(op)

    def _enter_regions(self, op: Operation) -> None:
        for block in self.graph.open_blocks(op):
            self._reach(block)
        if op in self.graph.passages:
            deciding = self.graph.own_operands(op) if op is not self.graph.root else ()
            self._solver.add_rule(partial(self._take_passages, op, deciding), deciding)

    def _add_results(self, op: Operation) -> None:
        if op.constant is not None:
            self._solver.learn(op.results[0], Constant(op.constant, op.dialect))
        elif isinstance(op, PartlyConstant):
            for result, attribute in zip(op.results, op.constant_results(), strict=True):
                self._solver.learn(result, _Varies.VARIES if attribute is None else Constant(attribute, op.dialect))
        elif callee := self.graph.functions.callees.get(op):
            for outcome, result in zip(self.graph.outcomes.get(callee, ()), op.results, strict=False):
                self._solver.connect(outcome, result)
        elif isinstance(op, Op) and type(op).fold is not Op.fold and not op.regions:
            self._solver.add_rule(partial(self._fold, op), op.operands)
        else:
            self._give_up_on(op.results)

    def _give_up_on(self, values: Sequence[Value]) -> None:
        """But for those that passages will bring."""
        for value in values:
            if value not in self.graph.received:
                self._solver.learn(value, _Varies.VARIES)

    def _have_facts(self, values: Sequence[Value]) -> bool:
        return all(value in self._solver.facts for value in values)

    def _known_int(self, value: Value) -> int | None:
        known = self.of(value)
        return known.attribute.signed if known and isinstance(known.attribute, IntegerAttr) else None

    def _take_passages(self, op: Operation, deciding: Sequence[Value]) -> None:
        if not self._have_facts(deciding):
            return
        for k in self.graph.possible_passages(op, self._known_int):
            if (op, k) not in self._taken:
                self._taken.add((op, k))
                passage = self.graph.passages[op][k]
                for use, value in passage.pairs:
                    self._solver.connect(use.value, value)
                if passage.target:
                    self._reach(passage.target)

    def _fold(self, op: Op) -> None:
        if not self._have_facts(op.operands):
            return
        known = {value: constant.attribute for value in op.operands if (constant := self.of(value))}
        if (folded := _fold_as_if(op, known)) is None:
            self._give_up_on(op.results)
            return
        for item, result in zip(folded, op.results, strict=True):
            if isinstance(item, Attribute):
                self._solver.learn(result, Constant(item, op.dialect))
            elif item.type is result.type:
                self._solver.connect(item, result)
            else:
                self._give_up_on([result])


class _Assumed(Op, traits=(ConstantLike,)):
    """Stands for a value, and looks to a fold like the constant that the value is taken to be."""

    name = "assumed constant"

    @property
    def constant(self) -> Attribute:
        return self.props["value"]


def _fold_as_if(op: Op, known: dict[Value, Attribute]) -> Sequence[Value | Attribute] | None:
    """A fold may change its op, so it is tried on a copy, which stands beside the op for that long."""
    assert op.block
    assumed = {value: _Assumed.create((), [value.type], {"value": each}).results[0] for value, each in known.items()}
    trial = op.block.insert(op.copy([assumed.get(value, value) for value in op.operands], types_of(op.results)), op)
    try:
        folded = fold_results(trial)
    finally:
        trial.erase()
    if folded is None or any(isinstance(item, Value) and item.op is trial for item in folded):
        return None
    originals = {stand_in: value for value, stand_in in assumed.items()}
    return [originals.get(item, item) if isinstance(item, Value) else item for item in folded]
