"""The steps that vectorize, and that remove redundant transfers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from pyopt import ir
from pyopt.analysis.aliases import Aliases
from pyopt.conversions.to_loops.padding import decompose_pad
from pyopt.dialects import func, transform
from pyopt.dialects.vector import Dim
from pyopt.ir import Builder, Operation, constant_int
from pyopt.opdef import IsolatedFromAbove, Op
from pyopt.rewrite import NoMatch, rewrite_greedily
from pyopt.script.state import Failure, Handler, Payload, State, builder_at, fatal, for_each, note
from pyopt.shapes.mixed import Mixed, mix
from pyopt.transforms.linalg.vectorization import Vectorizable, Vectorization, vectorize
from pyopt.transforms.linalg.vectorization.children import vectorization_patterns
from pyopt.transforms.linalg.vectorization.padding import MERGING_PADS
from pyopt.transforms.redundant_transfers.callers import called_with_overlap
from pyopt.transforms.redundant_transfers.forwarding import erase_dead_allocs_and_stores
from pyopt.transforms.redundant_transfers.hoisting import hoist_redundant_transfers
from pyopt.transforms.vector.contracting import contract_before_extension


def _vectorize(step: transform.Vectorize, state: State) -> Sequence[Payload]:
    targets = state.ops(step.target)
    if not targets:
        return []
    sizes = [_constant_size(step, size, state) for size in mix(step.static_vector_sizes, step.vector_sizes)]
    how = Vectorization(
        [Dim(size, bool(is_scalable)) for size, is_scalable in zip(sizes, step.scalable_sizes, strict=True)],
        gathers=step.vectorize_nd_extract,
        assumes_full_vectors=step.assume_dynamic_dims_match_vec_sizes,
        keeps_contractions=step.create_named_contraction,
    )
    for target in targets:
        if not isinstance(target, Vectorizable):
            raise _failure_at(target, "Unsupported Op, cannot vectorize")
        b = builder_at(step, target, state)
        if isinstance(results := vectorize(target, b, how), NoMatch):
            raise _failure_at(target, f"Attempted to vectorize, but failed: {results}")
        b.replace(target, results)
    return []


def _failure_at(target: Operation, message: str) -> Failure:
    failure = Failure(message)
    failure.at(target)
    return failure


def _constant_size(step: Operation, size: Mixed, state: State) -> int:
    if isinstance(size, int):
        return size
    match state.payload(size):
        case [ir.IntegerAttr() as number]:
            return number.signed
        case [Operation(results=[result])] if result.type is ir.index and (known := constant_int(result)) is not None:
            return known
    message = "a vector size must be one integer parameter, or one op that gives a constant index"
    raise fatal(step, message, note(size, "for this size"))


def _vectorize_children(step: transform.VectorizeChildren, state: State) -> Sequence[Payload]:
    patterns = vectorization_patterns(
        Vectorization(gathers=step.vectorize_nd_extract, flattens_depthwise=step.flatten_1d_depthwise_conv),
        transposes=not step.disable_transfer_permutation_map_lowering_patterns,
        contracts=not step.disable_multi_reduction_to_contract_patterns,
    )
    if step.fold_type_extensions_into_contract:
        patterns.append(contract_before_extension)
    if step.vectorize_padding:
        patterns = [*MERGING_PADS, *patterns, decompose_pad]
    for target in state.ops(step.target):
        if not target.has(IsolatedFromAbove):
            message = f"'{step.name}' op requires isolated-from-above targets"
            raise fatal(step, message, note(target, "non-isolated target"))
        rewrite_greedily(target, patterns, listener=state)
    return [state.ops(step.target)]


def _hoist_transfers(step: transform.HoistRedundantVectorTransfers, state: State) -> Sequence[Payload]:
    overlapping = called_with_overlap(state.root)

    @for_each(func.Func)
    def hoist(step: transform.HoistRedundantVectorTransfers, op: func.Func, b: Builder) -> Sequence[Operation]:
        aliases = Aliases(distinct_arguments=op not in overlapping)
        hoist_redundant_transfers(op, aliases, b.listener, only_if_sure_to_run=step.verify_non_zero_trip)
        return [op]

    return hoist(step, state)


def _erase_dead_stores(step: transform.EraseDeadAllocAndStores, state: State) -> Sequence[Payload]:
    for target in state.ops(step.target):
        erase_dead_allocs_and_stores(target, state)
    return []


HANDLERS: Final[Mapping[type[Op], Handler]] = {
    transform.Vectorize: _vectorize,
    transform.VectorizeChildren: _vectorize_children,
    transform.HoistRedundantVectorTransfers: _hoist_transfers,
    transform.EraseDeadAllocAndStores: _erase_dead_stores,
}
