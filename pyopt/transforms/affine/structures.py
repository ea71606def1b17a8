"""Simplifies affine maps and integer sets, and the affine ops that hold them."""

from __future__ import annotations

from math import gcd
from typing import Final

from pyopt import ir
from pyopt.analysis.dependences.expressions import is_empty
from pyopt.dialects import affine
from pyopt.ir import AffineConstant, AffineExpr, AffineMap, Attribute, Builder, IntegerSet, Listener, Operation
from pyopt.opdef import is_dead
from pyopt.rewrite import NoMatch, Pattern, PatternSet, fold_op, rewrite_op
from pyopt.transforms.canonical.catalog import canonical_patterns_of
from pyopt.transforms.verdicts import decide, report

_KINDS: Final = affine.Apply, affine.For, affine.If
_MOST_VISITS: Final = 10


def simplify_structures(root: Operation) -> None:
    for op in root.walk():
        if (props := _simplified_all(op.props)) != op.props or (_simplified_all(op.attrs) != op.attrs):
            op.props, op.attrs = props, _simplified_all(op.attrs)
            report("simplify", op, None)
    _canonicalize_affine_ops(root)


def _simplified_all(attributes: ir.Attributes) -> ir.Attributes:
    if not any(isinstance(each, AffineMap | IntegerSet) for each in attributes.values()):
        return attributes
    return {key: _simplified(attribute) for key, attribute in attributes.items()}


def _simplified(attribute: Attribute) -> Attribute:
    if isinstance(attribute, AffineMap):
        return attribute.simplified()
    return _simplified_set(attribute) if isinstance(attribute, IntegerSet) else attribute


def _simplified_set(set: IntegerSet) -> IntegerSet:
    """Equalities come first. Of inequalities that differ only by a constant, the strictest stays."""
    if not decide(lambda: None if is_empty(set) else NoMatch("it has points")):
        return IntegerSet(set.dim_count, set.symbol_count, ((AffineConstant(1), True),))
    equalities: dict[AffineExpr, None] = {}
    slack: dict[AffineExpr, int] = {}
    for expr, is_equality in set.constraints:
        terms, constant = ir.linear_form(expr)
        if terms and is_equality:
            equalities[ir.simplify(expr)] = None
        elif terms:
            divisor = gcd(*terms.values())
            direction = ir.simplify(
                sum((atom * (factor // divisor) for atom, factor in terms.items()), AffineConstant(0))
            )
            slack[direction] = min(constant // divisor, slack.get(direction, constant // divisor))
    constraints = [(expr, True) for expr in equalities] + [(expr + constant, False) for expr, constant in slack.items()]
    return IntegerSet(set.dim_count, set.symbol_count, tuple(constraints) or ((AffineConstant(0), True),))


class _Worklist(Listener):
    def __init__(self, ops: list[Operation]) -> None:
        self.pending: dict[Operation, None] = dict.fromkeys(op for op in ops if isinstance(op, _KINDS))

    def inserted(self, op: Operation) -> None:
        if isinstance(op, _KINDS):
            self.pending[op] = None

    modified = inserted


def _canonicalize_affine_ops(root: Operation) -> None:
    """Unlike the greedy driver, this leaves all other ops as they are, dead or not."""
    patterns = PatternSet(canonical_patterns_of(*_KINDS))
    for _ in range(_MOST_VISITS):
        worklist, is_changed = _Worklist(root.walk(post_order=True)[::-1]), False
        needed: set[Operation] = set()
        while worklist.pending:
            op, _ = worklist.pending.popitem()
            is_changed |= bool(op.block) and _rewrite(op, patterns, worklist)
        for op in reversed(root.walk()):
            if isinstance(op, _KINDS) and op.block and is_dead(op, needed):
                Builder.before(op).erase(op)
                is_changed = report("dead code", op, None)
        if not is_changed:
            return


def _rewrite(op: Operation, patterns: PatternSet, listener: Listener) -> bool:
    b = Builder.before(op, listener)
    if not op.regions and is_dead(op):
        return False
    if (values := fold_op(op, b)) is None:
        return isinstance(rewrite_op(op, patterns.matching(op), listener), Pattern)
    if values == op.results:
        b.modified(op)
    else:
        b.replace(op, values)
    return report("fold", op, None)
