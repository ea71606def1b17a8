"""Moves a reshape past a structured op, by splitting that op's loops as the reshape splits dimensions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyopt.dialects import affine, arith, linalg, tensor
from pyopt.interfaces.speculation import always_leads_to
from pyopt.ir import AffineDim, AffineMap, AffineSymbol, Builder, Shape, Type, Value
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.reassociation import Reassociation, collapse_shape, groups_of
from pyopt.transforms.linalg.fusion.ports import Port, assemble, ports_of
from pyopt.transforms.linalg.fusion.producers import has_one_use
from pyopt.transforms.linalg.fusion.sizes import compute_before, sized_like, sizes_as_typed


@pattern
def expand_producer(op: tensor.ExpandShape, b: Builder) -> Rewrite:
    if not (producer := op.src.defined_by(linalg.Structured)) or not has_one_use(producer):
        return NoMatch("its operand is not the only used result of a structured op")
    position = len(producer.sources) + op.src.index
    if refusal := _obstacle(producer, position, op.reassociation, op.result.shape):
        return refusal
    if not op.is_speculatable() and not always_leads_to(producer, op):
        return NoMatch("its sizes may hold only where it runs, and its producer runs elsewhere too")
    if not compute_before(b, op.output_shape, producer):
        return NoMatch("its sizes are not known before its producer runs")
    b.move_before(producer)
    b.loc = producer.loc
    expanded = _Expansion(b, producer, position, op.reassociation, sizes_as_typed(b, op)).apply(b, {})
    b.replace(op, [tensor.cast(b, expanded.results[op.src.index], op.result.type)])
    b.erase(producer)
    return IN_PLACE


@pattern
def expand_consumer(op: linalg.Structured, b: Builder) -> Rewrite:
    refusal = NoMatch("no input is a tensor.collapse_shape that only it uses")
    for position, value in enumerate(op.sources):
        if not (collapse := value.defined_by(tensor.CollapseShape)) or not value.has_one_use:
            continue
        if obstacle := _obstacle(op, position, collapse.reassociation, collapse.src.shape):
            refusal = obstacle
            continue
        expansion = _Expansion(b, op, position, collapse.reassociation, tensor.sizes(b, collapse.src))
        maps = op.maps[len(op.sources) :]
        results = expansion.apply(b, {position: collapse.src}).results
        return [expansion.collapsed(b, *each) for each in zip(results, maps, op.result_types, strict=True)]
    return refusal


def _obstacle(op: linalg.Structured, position: int, groups: Reassociation, shape: Shape) -> NoMatch | None:
    if not op.is_on_tensors or any(map.projected_dims is None for map in op.maps):
        return NoMatch("the maps of the structured op do more than pick and reorder loops")
    if not groups:
        return NoMatch("the reshape has rank 0 on one side")
    bounds = op.loop_bounds()
    for loop, group, size in zip(_loops(op.maps[position]), groups, collapse_shape(shape, groups), strict=True):
        if len(group) > 1 and any(value.shape[dim] != size for value, dim in bounds[loop]):
            return NoMatch("a dimension to split is static in some operands and dynamic in others")
    return None


def _loops(map: AffineMap) -> Sequence[int]:
    assert map.projected_dims is not None
    return map.projected_dims


class _Expansion:
    """The loops of an op, after those that index one operand are split into groups of these sizes."""

    def __init__(
        self, b: Builder, op: linalg.Structured, position: int, groups: Reassociation, sizes: Sequence[Mixed]
    ) -> None:
        self._op = op
        self._sizes = [[tensor.size(b, *bound)] for bound, *_ in op.loop_bounds()]
        for loop, group in zip(_loops(op.maps[position]), groups, strict=True):
            self._sizes[loop] = [sizes[dim] for dim in group]
        self._new_loops = groups_of(*map(len, self._sizes))

    def apply(self, b: Builder, ready: Mapping[int, Value]) -> linalg.Structured:
        """Build the expanded op. `ready` holds the operands that are at hand in expanded form, by position."""
        op, (inputs, outputs) = self._op, ports_of(self._op)
        ports = [
            port._replace(value=ready.get(k) or self._expanded(b, port), map=self._map(port.map))
            for k, port in enumerate(inputs + outputs)
        ]
        inputs, outputs = ports[: len(inputs)], ports[len(inputs) :]
        if isinstance(op, linalg.Transpose):
            permutation = linalg.inverse_permutation(_loops(inputs[0].map))
            return b.insert(linalg.Transpose(inputs[0].value, outputs[0].value, permutation))
        if isinstance(op, linalg.Fill | linalg.Copy):
            values = [port.value for port in ports]
            return b.insert(op.copy(values, [values[-1].type], [op.body.take()]))
        for index in op.indices:
            self._recombine(Builder.before(index, b.listener), index)
        iterators = [kind for kind, sizes in zip(op.iterators, self._sizes, strict=True) for _ in sizes]
        return assemble(b, op.scalar_body, inputs, outputs, iterators)

    def collapsed(self, b: Builder, value: Value, map: AffineMap, type: Type) -> Value:
        """A result of the expanded op, in the type that it had before."""
        if value.rank == type.rank:
            return value
        return b(tensor.CollapseShape(value, self._groups(map), result_type=type))

    def _groups(self, map: AffineMap) -> Reassociation:
        return groups_of(*[len(self._sizes[loop]) for loop in _loops(map)])

    def _map(self, old: AffineMap) -> AffineMap:
        count = sum(map(len, self._sizes))
        return AffineMap.projection(count, (new for loop in _loops(old) for new in self._new_loops[loop]))

    def _expanded(self, b: Builder, port: Port) -> Value:
        value, sizes = port.value, []
        if all(len(self._sizes[loop]) == 1 for loop in _loops(port.map)):
            return value
        for own, loop in zip(value.shape, _loops(port.map), strict=True):
            sizes += self._sizes[loop] if len(self._sizes[loop]) > 1 else [sized_like(b, own, *self._sizes[loop])]
        shape = static_part(sizes)
        type = tensor.reshaped(value.type, shape)
        return b(tensor.ExpandShape(value, self._groups(port.map), dynamic_part(sizes), shape, result_type=type))

    def _recombine(self, b: Builder, index: linalg.Index) -> None:
        """Work out the position in an old loop from those in the loops that it became."""
        (outermost, *inner), (_, *sizes) = self._new_loops[index.dim], self._sizes[index.dim]
        if outermost == index.dim and not inner:
            return
        offsets = [b(linalg.Index(loop)) for loop in inner]
        position: Mixed = b(linalg.Index(outermost))
        for offset, size in zip(offsets, sizes, strict=True):
            position = affine.apply(b, AffineDim(0) + AffineDim(1) * AffineSymbol(0), [offset, position], [size])
        b.replace(index, [arith.as_value(b, position)])
