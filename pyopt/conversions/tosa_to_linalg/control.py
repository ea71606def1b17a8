"""What becomes scf: conditionals, loops and `tosa.scatter`."""

from collections.abc import Iterable, Sequence

from pyopt import ir
from pyopt.conversions.tosa_to_linalg.values import as_index, lowering
from pyopt.dialects import arith, scf, tensor, tosa
from pyopt.ir import Block, Builder, Region, Type, Value
from pyopt.shapes.windows import Window


@lowering
def cond_if_to_scf(op: tosa.If, b: Builder) -> Sequence[Value]:
    def branch(graph: Region) -> list[Value]:
        return _cast(b, _inline(b, graph, op.input_list), op.result_types)

    return scf.if_(b, _only_item(b, op.condition), lambda: branch(op.then_graph), lambda: branch(op.else_graph))


@lowering
def while_loop_to_scf(op: tosa.While, b: Builder) -> Sequence[Value]:
    carried = op.body_graph.entry.argument_types
    loop = b.insert(scf.While(_cast(b, op.input_list, carried), result_types=carried))
    test = loop.before.append(Block(carried, op.loc))
    with b.at(test):
        (condition,) = _inline(b, op.cond_graph, test.arguments)
        b.insert(scf.Condition(_only_item(b, condition), test.arguments))
    body = loop.after.append(Block(carried, op.loc))
    with b.at(body):
        b.insert(scf.Yield(_cast(b, _inline(b, op.body_graph, body.arguments), carried)))
    return loop.results


def _inline(b: Builder, graph: Region, inputs: Iterable[Value]) -> list[Value]:
    return b.inline_body(graph.entry, _cast(b, inputs, graph.entry.argument_types))


def _cast(b: Builder, values: Iterable[Value], types: Iterable[Type]) -> list[Value]:
    """TOSA lets shapes differ where they could be equal. scf does not."""
    return [tensor.cast(b, value, type) for value, type in zip(values, types, strict=True)]


def _only_item(b: Builder, condition: Value) -> Value:
    if not condition.type.is_ranked:
        condition = tensor.cast(b, condition, ir.TensorType((), ir.i1))
    return b(tensor.Extract(condition, [arith.constant(b, 0)] * condition.rank if condition.rank else []))


@lowering
def scatter_to_scf(op: tosa.Scatter, b: Builder) -> Value:
    batch, count, channels = (arith.as_value(b, size) for size in tensor.sizes(b, op.input))
    zero, one = arith.constant(b, 0), arith.constant(b, 1)
    with scf.for_(b, start=zero, stop=batch, step=one, carry=[op.values_in]) as outer:
        with scf.for_(b, start=zero, stop=count, step=one, carry=outer.carried) as inner:
            target = as_index(b, b(tensor.Extract(op.indices, [outer.index, inner.index])))
            window = Window([outer.index, inner.index, zero], [one, one, channels], [one] * 3)
            row = tensor.extract_slice(b, op.input, window)
            inner.yield_(
                tensor.insert_slice(b, row, inner.carried[0], window._replace(offsets=[outer.index, target, zero]))
            )
        outer.yield_(*inner.results)
    return outer.results[0]
