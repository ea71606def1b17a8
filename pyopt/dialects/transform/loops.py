"""Steps that reshape loops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.dialects.transform.base import Consuming, Targeted
from pyopt.dialects.transform.types import HANDLE, handle_to
from pyopt.ir import Value
from pyopt.opdef import BOOLEAN, TEXT, IntegerKind, operand, output, outputs, prop

_NO_RESULTS: Final = "$target attr-dict `:` type($target)"


class LoopCoalesce(Consuming, name="transform.loop.coalesce"):
    """Merges each loop with those that are perfectly nested in it."""

    transformed: Value = output(HANDLE)


class ForallToFor(Consuming, name="transform.loop.forall_to_for"):
    """Turns one `scf.forall` into a nest of `scf.for`, and gives a handle to each."""

    transformed: Sequence[Value] = outputs(HANDLE)


class ForallToParallel(Consuming, name="transform.loop.forall_to_parallel"):
    """Turns one `scf.forall` on buffers into an `scf.parallel`."""

    transformed: Sequence[Value] = outputs(HANDLE)


class HoistLoopInvariantSubsets(Targeted, name="transform.loop.hoist_loop_invariant_subsets"):
    """Makes each loop carry the fixed parts of tensors that it reads and writes back."""

    syntax = _NO_RESULTS


class LoopOutline(Consuming, name="transform.loop.outline"):
    """Moves each loop into a function of its own. Gives the functions and the calls."""

    func_name: str = prop(TEXT)
    function: Value = output(HANDLE)
    call: Value = output(HANDLE)

    result_names = ("function", "call")


class LoopPeel(Consuming, name="transform.loop.peel"):
    """Splits off the last, partial iteration of each loop, or the first. Gives the loops and what was split off."""

    target: Value = operand(handle_to("scf.for"))
    peel_front: bool = prop(BOOLEAN, default=False)
    fail_if_already_divisible: bool = prop(BOOLEAN, default=False)
    peeled_loop: Value = output(HANDLE)
    remainder_loop: Value = output(HANDLE)

    result_names = ("peeled_loop", "remainder_loop")


class LoopPromoteIfOneIteration(Consuming, name="transform.loop.promote_if_one_iteration"):
    """Replaces each loop that runs exactly once by its body."""

    syntax = _NO_RESULTS


class LoopUnroll(Consuming, name="transform.loop.unroll"):
    """Makes each iteration of each loop do the work of several."""

    factor: int = prop(IntegerKind(ir.i64, at_least=1))

    syntax = _NO_RESULTS


class ConvertToLoops(Consuming, name="transform.structured.convert_to_loops"):
    """Turns each structured op on buffers into `scf.for` loops, and gives all of those."""

    result: Value = output(HANDLE)
