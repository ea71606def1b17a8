"""What a caller can tell about buffers besides their contents: whose they are, and whether they were freed."""

from __future__ import annotations

from pyopt import ir
from pyopt.equivalence.verdicts import Difference
from pyopt.interfaces.functions import Function
from pyopt.interp import Outcome
from pyopt.interp.buffers import Lifetime, Storage
from pyopt.ir import Operation
from pyopt.opdef import Access, Op


def misuse(name: str, expected: Outcome, actual: Outcome, *, may_leak: bool) -> Difference | None:
    found = _new_alias(name, expected, actual)
    return found if found or may_leak else _new_leak(name, expected, actual)


def _new_alias(name: str, expected: Outcome, actual: Outcome) -> Difference | None:
    """A result may become a copy. It may not come to share its memory, which the caller could write or free."""
    for k, (old, new) in enumerate(zip(expected.results, actual.results, strict=True)):
        if old.lifetime and new.lifetime and (gained := _sharers(actual, k) - _sharers(expected, k)):
            return Difference(f"{old.label} of @{name} now shares its memory with {min(gained)}")
    return None


def _sharers(outcome: Outcome, position: int) -> set[str]:
    result = outcome.results[position]
    others = {each.label: each.lifetime for each in outcome.observed if each is not result}
    others |= {f"the global @{name}": buffer.lifetime for name, buffer in outcome.run.globals.items()}
    return {label for label, lifetime in others.items() if lifetime is result.lifetime}


def _new_leak(name: str, expected: Outcome, actual: Outcome) -> Difference | None:
    old, new = _leaks(expected), _leaks(actual)
    if len(new) <= len(old) or len(new) <= len(old) + _excused(expected, actual):
        return None
    places = {each.maker.loc for each in old if each.maker}
    makers = [each.maker for each in new if each.maker]
    maker = next((op for op in makers if op.loc not in places), makers[0])
    note = ir.diagnose(maker.loc, f"the buffer of this '{maker.name}' op is never freed", "note")
    return Difference(f"@{name} leaked {len(old)} of its buffers and now leaks {len(new)}", (note,))


def _leaks(outcome: Outcome) -> list[Lifetime]:
    returned = {each.lifetime for each in outcome.results}
    return [each for each in outcome.run.heap if not each.is_over and each not in returned]


def _excused(expected: Outcome, actual: Outcome) -> int:
    """How many more buffers may leak, because the first program has not come to freeing its own."""
    old, new = expected.machine.ops_run(), actual.machine.ops_run()
    types = {value.type for op in old for value in (*op.operands, *op.results)} | {
        *expected.function.function_type.inputs
    }
    if not any(isinstance(type, ir.AnyMemRefType) for type in types):
        return len(actual.run.heap)
    handed_over = _returned(expected) - _returned(actual)
    has_tensors = any(isinstance(type, ir.AnyTensorType) for type in types)
    has_same_buffers = _count(new, Access.ALLOCATE) <= _count(old, Access.ALLOCATE) or _results(new) < _results(old)
    only_moves = has_same_buffers and not _count(old, Access.FREE)
    is_unmanaged = has_tensors or only_moves or _leaks(expected)
    added = len(actual.run.heap) - len(expected.run.heap) if is_unmanaged else 0
    return max(handed_over, 0) + max(added, 0)


def _returned(outcome: Outcome) -> int:
    return len({each.lifetime for each in outcome.results if each.lifetime and each.lifetime.storage is Storage.HEAP})


def _results(ops: list[Operation]) -> int:
    """One that becomes an out-parameter is allocated by the caller too."""
    return sum(len(op.function_type.results) for op in ops if isinstance(op, Function))


def _count(ops: list[Operation], access: Access) -> int:
    effects = [each for op in ops if isinstance(op, Op) and not op.regions for each in op.effects() or ()]
    return sum(access in each.access and not each.on_stack for each in effects)
