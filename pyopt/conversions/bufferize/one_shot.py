"""One-shot bufferization: analyse each function, copy what must be copied, and rewrite."""

from __future__ import annotations

from dataclasses import dataclass

from pyopt.asm.naming import Naming
from pyopt.conversions.bufferize import annotations as annotate
from pyopt.conversions.bufferize.analysis import Analysis
from pyopt.conversions.bufferize.copies import Copier
from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.escapes import borrowed_copies, loop_copies, recursion_copies
from pyopt.conversions.bufferize.interface import Opaque
from pyopt.conversions.bufferize.memory import explain_memory
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.reasons import Reason
from pyopt.conversions.bufferize.rewriting import rewrite
from pyopt.conversions.bufferize.summaries import assume_summaries, summarize
from pyopt.conversions.bufferize.timeline import Timeline, is_tensor_signature
from pyopt.dialects import bufferization, func
from pyopt.ir import Listener, Operation, Use
from pyopt.opdef import Elementwise, is_effect_free
from pyopt.rewrite import current_journal
from pyopt.transforms.buffer_types import is_written


@dataclass
class Statistics:
    allocations: int = 0
    in_place: int = 0
    out_of_place: int = 0


def bufferize(root: Operation, options: Options | None = None, listener: Listener | None = None) -> Statistics:
    """Replace the tensors inside a module or a function by buffers. The new buffers are not freed."""
    program = Program(root, options or Options())
    return _OneShot(program, listener).run()


def analyze(flow: Dataflow, program: Program) -> Analysis:
    """Decide for one scope, and keep what its callers will ask."""
    analysis, scope = Analysis(flow, program.options), flow.timeline.scope
    if isinstance(scope, func.Func) and scope.body.blocks and program.has_boundaries:
        if scope in program.recursive:
            analysis.copies.update(recursion_copies(analysis))
        else:
            program.summaries[scope] = summarize(scope, analysis)
    return analysis


class _OneShot:
    def __init__(self, program: Program, listener: Listener | None) -> None:
        self._program = program
        self._options = program.options
        self._listener = listener
        self._statistics = Statistics()
        self._marks = annotate.ConflictMarks()

    def run(self) -> Statistics:
        program = self._program
        assume_summaries(program)
        for scope in program.scopes:
            timeline = Timeline(scope, program)
            _refuse_function_values(timeline, program)
            if not timeline.models:
                continue
            if self._options.test_analysis_only:
                self._annotate(timeline)
            else:
                self._bufferize(timeline)
        return self._statistics

    def _annotate(self, timeline: Timeline) -> None:
        scope, program = timeline.scope, self._program
        if not program.analyzes(scope):
            return
        analysis = analyze(Dataflow(timeline), program)
        self._count(analysis.flow, analysis.copies | dict(loop_copies(analysis, program)))
        annotate.annotate_operands(analysis)
        if isinstance(scope, func.Func) and program.has_boundaries and scope not in program.recursive:
            annotate.annotate_function(scope, program.summaries[scope])
        for reason in analysis.copies.values() if self._options.print_conflicts else ():
            self._marks.add(analysis, reason)
        if self._options.dump_alias_sets:
            annotate.annotate_alias_sets(analysis, Naming(scope, generic=False).values)

    def _bufferize(self, timeline: Timeline) -> None:
        scope, program = timeline.scope, self._program
        if not self._options.allow_unknown_ops:
            _require_models(timeline, program)
        flow = Dataflow(timeline)
        copier = Copier(flow, self._listener)
        if program.analyzes(scope):
            analysis = analyze(flow, program)
            copies = analysis.copies | dict(loop_copies(analysis, program))
            borrowed = borrowed_copies(analysis)
            copier.copy_operands(copies)
            for result, reason in borrowed.items():
                copier.copy_result(result, reason)
        else:
            copies = _copies_before_writes(flow)
            copier.copy_operands(copies, trusts_contents=False)
        self._count(flow, copies)

        self._statistics.allocations += rewrite(scope, program, copier.neighbours, self._listener)
        if isinstance(scope, func.Func) and scope.body.blocks and current_journal().is_explaining:
            explain_memory(Timeline(scope, program))

    def _count(self, flow: Dataflow, copies: dict[Use, Reason]) -> None:
        self._statistics.in_place += len(flow.operands) - len(copies)
        self._statistics.out_of_place += len(copies)


def _copies_before_writes(flow: Dataflow) -> dict[Use, Reason]:
    copies = {}
    for use, operand in flow.operands.items():
        op = use.owner
        # Partial bufferization leaves many a to_buffer that is only read, though it does not say so.
        writes = is_written(op.buffer) if isinstance(op, bufferization.ToBuffer) else operand.writes
        if writes and not flow.timeline.models[op].must_stay_in_place(use.position):
            copies[use] = Reason(op, "writes to it, and the analysis is switched off")
    return copies


def _refuse_function_values(timeline: Timeline, program: Program) -> None:
    """Their types would have to change with the signature, wherever they go."""
    for op in timeline.end if program.has_boundaries else ():
        if isinstance(op, func.Constant) and is_tensor_signature(op.result.type):
            raise op.error("was not bufferized; call the function by its name")


def _require_models(timeline: Timeline, program: Program) -> None:
    for op, model in timeline.models.items():
        if isinstance(model, Opaque) and program.allows_dialect(op.dialect) and (op.is_used or not is_effect_free(op)):
            raise op.error(f"was not bufferized; {_advice(op)}")


def _advice(op: Operation) -> str:
    if op.dialect == "tosa":
        return "lower it first with --lower-tosa"
    if op.has(Elementwise):
        return "lower it first with --convert-elementwise-to-linalg"
    return "lower it first, or pass allow-unknown-ops to leave it on tensors"
