"""Which convolutions to rewrite, with which variant, and what to tell the user."""

from __future__ import annotations

from typing import NamedTuple

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.ir import Builder
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern, remark, tabulate
from pyopt.transforms.linalg.winograd.convolution import Plan, build_winograd
from pyopt.transforms.linalg.winograd.folding import drop_unused, find_weights
from pyopt.transforms.linalg.winograd.layers import LAYOUTS, Conv2D, Layer, candidates, obstacle
from pyopt.transforms.linalg.winograd.variants import Variant


class Policy(NamedTuple):
    m: int | None = None
    r: int | None = None
    fold_filters: bool = True
    only_profitable: bool = False
    remarks: bool = True


@pattern
def conv_to_winograd(op: Conv2D, b: Builder, *, policy: Policy) -> Rewrite:
    """Trade multiplications for additions (Lavin and Gray, 2015)."""
    plan = _choose(op, policy)
    if policy.remarks:
        remark(op, f"skipped: {plan}" if isinstance(plan, NoMatch) else f"Winograd {_describe(op, plan)}")
    tabulate(op, "Convolutions", _summarize(op, plan))
    if isinstance(plan, NoMatch):
        return plan
    filter = op.operands[1]
    b.replace(op, [build_winograd(b, op, plan)])
    drop_unused(b, filter.op)
    return IN_PLACE


def _choose(op: Conv2D, policy: Policy) -> Plan | NoMatch:
    if refusal := obstacle(op):
        return refusal
    layer = Layer.of(op)
    if isinstance(variants := candidates(layer.kernel, policy.m, policy.r), NoMatch):
        return variants
    weights = find_weights(op.operands[1], LAYOUTS[type(op)].filter) if policy.fold_filters else None
    cost, variant = min((layer.cost(each, is_filter_folded=bool(weights)), each) for each in variants)
    # Narrow floats would lose most of their digits in the transforms.
    element = ir.f64 if any(value.element is ir.f64 for value in op.operands) else ir.f32
    # LLVM 22 decomposes its ops with f32 matrices, and takes the mark of a dynamic size for a loop bound.
    suits_llvm = element is ir.f32 and all(value.type.is_static for value in op.operands)
    plan = Plan(variant, variant.fmr if suits_llvm else None, element, weights)
    if policy.only_profitable and cost >= layer.direct_cost:
        return NoMatch("it would not pay: {}", _describe(op, plan))
    return plan


def _summarize(op: Conv2D, plan: Plan | NoMatch) -> dict[str, object]:
    """The convolution's row in `--explain`."""
    image, filter = ("x".join(map(ir.spell_size, value.shape)) for value in op.operands[:2])
    if isinstance(plan, NoMatch):
        return {"Image": image, "Filter": filter, "Variant": "", "Multiplications": "", "Note": f"skipped: {plan}"}
    layer = Layer.of(op)
    before, after = layer.direct_cost, layer.cost(plan.variant, is_filter_folded=bool(plan.weights))
    note = f"{before / after:.1f}x{', filter folded' if plan.weights else ''}"
    counts = f"{before:,} -> {after:,}"
    return {"Image": image, "Filter": filter, "Variant": plan.variant, "Multiplications": counts, "Note": note}


def _describe(op: Conv2D, plan: Plan) -> str:
    layer = Layer.of(op)
    before, after = layer.direct_cost, layer.cost(plan.variant, is_filter_folded=bool(plan.weights))
    change = f"saves {before - after:,} of" if after < before else f"adds {after - before:,} to"
    return f"{plan.variant} {change} {before:,} multiplications{' per image' if layer.batch == ir.DYNAMIC else ''}"


@pattern
def conv_to_transform_ops(op: linalg.Conv2DNhwcFhwc, b: Builder, *, fmr: linalg.Fmr) -> Rewrite:
    """What upstream's spellings do: always the three ops, each in the type of its operand."""
    if refusal := obstacle(op):
        return refusal
    if not all(value.type.is_static for value in op.operands):
        return NoMatch("its batch is dynamic")
    if not set(kernel := Layer.of(op).kernel) <= {1, fmr.r}:
        return NoMatch("{} cannot take a {}x{} kernel", fmr.name, *kernel)
    return [build_winograd(b, op, Plan(Variant.of(fmr, kernel), fmr))]
