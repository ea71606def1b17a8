"""The verifier: structure first, then each op's signature, then all that depends on other ops."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.ir import Operation, Speller, Symbols, Trait
from pyopt.opdef import Op
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.memo import memoized
from pyopt.verifier.structure import StructureCheck


class Verifier:
    """Keep one for a whole run: it remembers which signatures it has found valid."""

    def __init__(self) -> None:
        self._valid: set[tuple[object, ...]] = set()

    def verify(self, root: Operation, symbols: Symbols | None = None) -> None:
        """Raise `PyoptError` at the first fault. `root` is a module, or another op that is isolated from above."""
        structure = StructureCheck()
        structure.run(root)
        ops = [op for op in structure.ops if isinstance(op, Op)]
        symbols = symbols or Symbols()
        op = root
        try:
            for op in ops:
                operand_types, result_types = [each.type for each in op.operands], [each.type for each in op.results]
                counts = len(operand_types), len(op.regions), len(op.successors)
                signature = (type(op), counts, *operand_types, *result_types, *op.props, *op.props.values())
                if signature not in self._valid:
                    _verify_signature(op)
                    self._valid.add(signature)
            # Traits settle the form of regions, on which the checks of the ops inside rely.
            for op in reversed(ops):
                for check in _trait_checks(type(op)):
                    check(op)
            for op in ops:
                op.verify()
            for op in ops:
                op.verify_symbols(symbols)
        except Invalid as fault:
            raise op.error(str(fault)) from None


def _verify_signature(op: Op) -> None:
    op.schema.check(op)
    for trait in _sorted_traits(type(op)):
        trait.verify_signature(op)
    op.verify_signature()
    inferred = op.infer_result_types()
    if inferred is not None and tuple(inferred) != op.result_types:
        spell = Speller().list
        raise Invalid(f"result type '{spell(op.result_types)}' does not match the inferred '{spell(inferred)}'")


def _verify_terminators(op: Op) -> None:
    wanted = op.implicit_terminator
    assert wanted
    for block in (block for region in op.regions for block in region.blocks):
        require(isinstance(block.last, wanted), "expects regions to end with '{}'", wanted.name)


@memoized
def _sorted_traits(op_class: type[Op]) -> list[type[Trait]]:
    return sorted(op_class.traits, key=lambda trait: trait.__name__)


@memoized
def _trait_checks(op_class: type[Op]) -> list[Callable[[Any], None]]:
    checks: list[Callable[[Any], None]] = [
        trait.verify for trait in _sorted_traits(op_class) if trait is not Trait and "verify" in vars(trait)
    ]
    return [*checks, _verify_terminators] if op_class.implicit_terminator else checks
