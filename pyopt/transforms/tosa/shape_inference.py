"""Gives each TOSA result the most precise type that its operands allow."""

from collections.abc import Iterable, Sequence

from pyopt import ir
from pyopt.dialects import tensor, tosa
from pyopt.ir import DYNAMIC, Block, Builder, Operation, Type, Value
from pyopt.shapes.refining import joined_shape
from pyopt.support.diagnostics import Invalid


def infer_shapes(root: Operation) -> None:
    """Ops of other dialects go on seeing the old types, through casts."""
    declared = {value: value.type for op in root.walk() if op.dialect == "tosa" for value in _defined_by(op)}
    for op in root.walk():
        if not isinstance(op.parent, tosa.If | tosa.While):
            _infer(op, declared)
    for value, type in declared.items():
        if value.type is not type and (outsiders := [user for user in value.users if user.dialect != "tosa"]):
            assert value.block
            b = Builder(value.block, value.op.next if value.op else value.block.first, value.loc)
            b.replace_uses(value, b(tensor.Cast(value, result_type=type)), outsiders)


def _defined_by(op: Operation) -> list[Value]:
    return [*op.results, *(argument for region in op.regions for argument in region.entry.arguments)]


def _infer(op: Operation, declared: dict[Value, Type]) -> None:
    if isinstance(op, tosa.Computation):
        try:
            shape = op.infer_shape()
        except Invalid as fault:
            raise op.error(str(fault)) from None
        for result in op.results[:1] if isinstance(op, tosa.CastToBlockScaled) else op.results:
            Builder.before(op).set_type(result, _refined(declared[result], shape))
    elif isinstance(op, tosa.If):
        branches = [_run(region.entry, ir.types_of(op.input_list), declared) for region in op.regions]
        _settle(op.results, map(_either, *branches), declared)
    elif isinstance(op, tosa.While):
        carried, widened = None, ir.types_of(op.input_list)
        while widened != carried:  # Each round only forgets sizes, so there are few.
            carried = widened
            widened = tuple(map(_either, carried, _run(op.body_graph.entry, carried, declared)))
        _run(op.cond_graph.entry, widened, declared)
        _settle(op.results, widened, declared)


def _run(block: Block, types: Iterable[Type], declared: dict[Value, Type]) -> Sequence[Type]:
    _settle(block.arguments, types, declared)
    for op in block:
        _infer(op, declared)
    return ir.types_of(block.terminator.operands)


def _settle(values: Iterable[Value], types: Iterable[Type], declared: dict[Value, Type]) -> None:
    for value, type in zip(values, types, strict=True):
        assert value.block
        Builder(value.block).set_type(value, _refined(declared[value], type.shape if type.is_ranked else None))


def _refined(type: Type, shape: ir.Shape | None) -> Type:
    if shape is not None and type.is_ranked:
        shape = joined_shape(type.shape, shape)
    return type if shape is None else tensor.reshaped(type, shape)


def _either(first: Type, second: Type) -> Type:
    """What a value that has one of two types is sure to be."""
    if not (first.is_ranked and second.is_ranked and first.rank == second.rank):
        return ir.UnrankedTensorType(first.element)
    return tensor.reshaped(first, (x if x == y else DYNAMIC for x, y in zip(first.shape, second.shape, strict=True)))
