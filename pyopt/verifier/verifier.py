"""The verifier: structure first, then each op's signature, then all that depends on other ops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, NamedTuple

from pyopt.ir import Block, Operation, Region, Speller, Symbols, Trait, Type, types_of
from pyopt.opdef import Op
from pyopt.support.diagnostics import Invalid
from pyopt.support.memo import Memo, memoized
from pyopt.verifier.structure import StructureCheck

_MOST_REMEMBERED: Final = 50_000


class Verifier:
    """Keep one for a whole run: it remembers which signatures it has found valid."""

    def __init__(self) -> None:
        self._valid: set[tuple[object, ...]] = set()

    def verify(self, root: Operation, symbols: Symbols | None = None) -> None:
        """Raise `PyoptError` at the first fault. `root` is a module, or another op that is isolated from above."""
        if len(self._valid) > _MOST_REMEMBERED:
            self._valid.clear()
        structure = StructureCheck()
        structure.run(root)
        symbols = symbols or Symbols()
        op = root
        try:
            later: list[tuple[Operation, _Checks]] = []
            valid = self._valid
            for op in structure.ops:
                if isinstance(op, Op):
                    if (signature := _signature(op)) not in valid:
                        _verify_signature(op)
                        valid.add(signature)
                    if checks := _CHECKS[type(op)]:
                        later.append((op, checks))
            # Traits settle the form of regions, on which the checks of the ops inside rely.
            for op, checks in reversed(later):
                for check in checks.of_traits:
                    check(op)
            for op, checks in later:
                if checks.own:
                    checks.own(op)
            for op, checks in later:
                if checks.of_symbols:
                    checks.of_symbols(op, symbols)
        except Invalid as fault:
            raise op.error(str(fault)) from None


def admits(op: Operation, operand_types: Iterable[Type], result_types: Iterable[Type]) -> bool:
    """Whether the op would be valid with these types. Some ops want equal shapes, and no op wants two sizes for one."""
    trial = op.copy(Block(operand_types).arguments, result_types, [Region() for _ in op.regions])
    assert isinstance(trial, Op)
    try:
        _verify_signature(trial)
    except Invalid:
        return False
    return True


class _Checks(NamedTuple):
    """What is left to check of an op whose signature is valid."""

    of_traits: Sequence[Callable[[Any], None]]
    own: Callable[[Any], None] | None
    of_symbols: Callable[[Any, Symbols], None] | None


def _signature(op: Op) -> tuple[object, ...]:
    operands, props = op.operands, op.props
    parts: list[object] = [type(op), len(operands), len(op.regions), len(op.successors)]
    for value in operands:
        parts.append(value.type)
    for value in op.results:
        parts.append(value.type)
    if props:
        for key in props:
            parts.append(key)
            parts.append(props[key])
    return tuple(parts)


def _verify_signature(op: Op) -> None:
    op.schema.check(op)
    for check in _trait_checks(type(op), "verify_signature"):
        check(op)
    op.verify_signature()
    inferred = op.infer_result_types()
    if inferred is not None and tuple(inferred) != types_of(op.results):
        spell = Speller().list
        raise Invalid(f"result type '{spell(op.result_types)}' does not match the inferred '{spell(inferred)}'")


def _verify_terminators(op: Op) -> None:
    wanted = op.implicit_terminator
    assert wanted
    for region in op.regions:
        for block in region.blocks:
            if not isinstance(block.last, wanted):
                raise Invalid(f"expects regions to end with '{wanted.name}'")


@memoized
def _trait_checks(op_class: type[Op], method: str) -> list[Callable[[Any], None]]:
    traits = sorted(op_class.traits - {Trait}, key=lambda trait: trait.__name__)
    return [getattr(trait, method) for trait in traits if method in vars(trait)]


def _later_checks(op_class: type[Op]) -> _Checks | None:
    of_traits = _trait_checks(op_class, "verify")
    if op_class.implicit_terminator:
        of_traits = [*of_traits, _verify_terminators]
    of_symbols = None if op_class.verify_symbols is Op.verify_symbols else op_class.verify_symbols
    own = None if op_class.verify is Op.verify else op_class.verify
    return _Checks(of_traits, own, of_symbols) if of_traits or own or of_symbols else None


_CHECKS: Final = Memo(_later_checks)
