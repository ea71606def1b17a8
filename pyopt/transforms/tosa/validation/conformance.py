"""Checks a module against its target: a version of the specification, a level, profiles and extensions."""

from collections.abc import Callable, Iterator
from functools import partial

from pyopt import ir
from pyopt.dialects import tosa
from pyopt.ir import Operation
from pyopt.support.diagnostics import Diagnostic, Invalid, PyoptError
from pyopt.transforms.tosa.validation import targets
from pyopt.transforms.tosa.validation.levels import require_level
from pyopt.transforms.tosa.validation.parameters import require_conforming

_Check = Callable[[Operation], None]


def attach_target(module: Operation, target: tosa.TargetEnv) -> None:
    module.attrs = {**module.attrs, targets.ATTRIBUTE: target}


def validate(module: Operation, *, is_strict: bool, allows_any_types: bool) -> None:
    """Report every op that does not conform. One whose types are wrong is not looked at further."""
    target = targets.target_of(module)
    try:
        targets.require_consistent(target)
    except Invalid as fault:
        raise PyoptError(ir.diagnose(module.loc, str(fault))) from None
    on_types: list[_Check] = [partial(targets.require_legal_elements, is_strict=is_strict)]
    against_target = targets.require_constant_parameters, require_level, targets.require_rounding_mode
    others: list[_Check] = [partial(check, target=target) for check in against_target]
    if is_strict:
        on_types.append(partial(targets.require_enabled, target=target))
        others.append(require_conforming)
    if not allows_any_types:
        on_types.append(targets.require_listed_types)
    errors: list[Diagnostic] = []
    for op in module.walk():
        if op.dialect == "tosa":
            wrong_type = next(_failures(op, on_types), None)
            errors += [wrong_type] if wrong_type else _failures(op, others)
    if errors:
        raise PyoptError(*errors)


def _failures(op: Operation, checks: list[_Check]) -> Iterator[Diagnostic]:
    for check in checks:
        try:
            check(op)
        except Invalid as fault:
            yield from op.error(str(fault)).diagnostics
