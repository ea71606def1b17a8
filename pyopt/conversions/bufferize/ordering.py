"""The order in which ops may claim buffers. Of two writes that cannot both be in place, the first to ask is."""

from __future__ import annotations

from random import Random

from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.ir import Operation
from pyopt.opdef import Terminator


def decision_order(flow: Dataflow, options: Options) -> list[Operation]:
    ops = list(flow.timeline.models)
    if options.analysis_fuzzer_seed:
        Random(options.analysis_fuzzer_seed).shuffle(ops)
        return ops
    if options.analysis_heuristic == "top-down":
        return ops
    if options.analysis_heuristic == "bottom-up":
        return ops[::-1]
    return list(dict.fromkeys([*_leading_to_terminators(flow), *reversed(ops)]))


def _leading_to_terminators(flow: Dataflow) -> dict[Operation, None]:
    """The ops that update what a region yields. If they are in place, a loop needs no new buffer."""
    found: dict[Operation, None] = {}
    for terminator in flow.timeline.models:
        if not terminator.has(Terminator) or not terminator.parent:
            continue
        found[terminator] = None
        region_start = flow.timeline.start[terminator.parent]
        pending = list(filter(is_tensor, terminator.operands))
        while pending:
            value = pending.pop()
            if value.op and value.op not in found:
                found[value.op] = None
                if flow.timeline.defined_at(value) > region_start:
                    pending += [use.value for use, _ in flow.sources.get(value, ())]
    return found
