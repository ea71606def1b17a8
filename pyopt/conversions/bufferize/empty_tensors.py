"""What becomes of `tensor.empty` before bufferization: a buffer of its own, or a part of where its contents end up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cmp_to_key

from pyopt import ir
from pyopt.conversions.bufferize.analysis import Analysis
from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.one_shot import analyze
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.summaries import assume_summaries
from pyopt.conversions.bufferize.timeline import Timeline
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.dialects import bufferization, linalg, tensor
from pyopt.interfaces.speculation import is_speculatable
from pyopt.ir import Builder, Dominance, Listener, Operation, Use, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import Rewrite, current_journal, pattern, rewrite_greedily

_Insertion = tensor.SliceInsertion | bufferization.MaterializeInDestination | linalg.Copy


@pattern
def allocate_empty_tensor(op: tensor.Empty, b: Builder) -> Rewrite:
    return [b(bufferization.AllocTensor(op.dynamic_sizes, result_type=op.result.type))]


def empty_tensors_to_alloc_tensors(root: Operation, listener: Listener | None = None) -> None:
    rewrite_greedily(root, [allocate_empty_tensor], listener=listener)


def eliminate_empty_tensors(root: Operation, listener: Listener | None = None) -> None:
    """Where a tensor is computed into an empty one and then inserted somewhere, compute it there at once."""
    program = Program(root, Options(bufferize_function_boundaries=root.has(ir.SymbolTable)))
    assume_summaries(program)
    dominance = Dominance()
    for scope in program.scopes:
        analysis = analyze(Dataflow(Timeline(scope, program)), program)
        seen: set[Use] = set()
        for op in analysis.timeline.models:
            if isinstance(op, _Insertion) and is_tensor(op.operands[0]):
                for use in list(_empty_starts(analysis, Use(op, 0), seen)):
                    _start_in_destination(op, use, dominance, listener)


def _empty_starts(analysis: Analysis, end: Use, seen: set[Use]) -> Iterator[Use]:
    """The uses of empty tensors at which the chains of updates begin that lead to an operand."""
    pending = [end]
    for use in pending:
        value = use.value
        if use in seen or not value.op:
            continue
        seen.add(use)
        if isinstance(value.op, tensor.Empty):
            yield use
        sources = analysis.flow.sources.get(value, ())
        if len(sources) > 1 and not value.type.is_static:
            continue  # The way that is not taken may have other sizes.
        for source, alias in sources:
            keeps_shape = source.value.type is value.type or isinstance(value.op, tensor.Cast)
            keeps_shape &= not isinstance(value.op, tensor.Reshape)
            if keeps_shape and alias.is_whole and all(analysis.are_equivalent(*pair) for pair in alias.provided):
                pending.append(source)


def _start_in_destination(op: _Insertion, use: Use, dominance: Dominance, listener: Listener | None) -> None:
    empty, dest = use.value, op.operands[1]
    assert empty.op
    lends_buffer = isinstance(op, bufferization.MaterializeInDestination) and op.restrict
    if dest is empty or dest.element is not empty.element or not (is_tensor(dest) or lends_buffer):
        return
    user, needed = use.owner, op.operands[1:]
    anchor = _anchor(empty.op, user, needed, dominance) or _move_definitions_before(user, needed, dominance, listener)
    if not anchor:
        return
    current_journal().record("start_in_destination", empty.op)
    b = Builder.before(anchor, listener)
    b.loc = empty.loc
    if isinstance(op, tensor.SliceInsertion):
        dest = tensor.extract_slice(b, dest, op.window, op.source.type)
    elif isinstance(op, bufferization.MaterializeInDestination) and lends_buffer:
        op.restrict = False  # Only one op may promise that no other tensor lies in the buffer.
        b.modified(op)
        type = ir.TensorType(dest.shape, dest.element) if dest.type.is_ranked else ir.UnrankedTensorType(dest.element)
        dest = b(bufferization.ToTensor(dest, restrict=True, writable=op.writable, result_type=type))
    b.set_operand(use.owner, use.position, tensor.cast(b, dest, empty.type))


def _anchor(empty: Operation, user: Operation, needed: Sequence[Value], dominance: Dominance) -> Operation | None:
    """The earliest op before which the needed values are there, if they are there for the user."""
    if not all(dominance.is_available(value, user) for value in needed):
        return None
    candidates = [empty]
    for value in needed:
        assert value.block
        candidates += filter(None, [value.op.next if value.op else value.block.first])
    return next((op for op in candidates if all(dominance.is_available(value, op) for value in needed)), None)


def _move_definitions_before(
    user: Operation, needed: Sequence[Value], dominance: Dominance, listener: Listener | None
) -> Operation | None:
    """Returns the user, if all that computes the values could move."""
    late: set[Operation] = set()
    pending = list(needed)
    for value in pending:
        if value.op in late or dominance.is_available(value, user):
            continue
        op = value.op
        if not op or op is user or op.block is not user.block or not (is_effect_free(op) and is_speculatable(op)):
            return None
        late.add(op)
        pending += [operand for inner in op.walk() for operand in inner.operands if not op.encloses(operand)]
    b = Builder.before(user, listener)
    for op in sorted(late, key=cmp_to_key(_compare_places)):
        b.insert(op)
    return user


def _compare_places(first: Operation, second: Operation) -> int:
    return -1 if first.is_before(second) else 1
