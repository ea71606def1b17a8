"""The type of the buffer that each tensor will get."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heappop, heappush

from pyopt import ir
from pyopt.conversions.bufferize.options import Layout
from pyopt.conversions.bufferize.program import Program
from pyopt.dialects import bufferization
from pyopt.ir import DYNAMIC, Attribute, MemRefType, Operation, StridedLayout, Type, Value


class BufferTypes:
    """A loop's buffers must fit all that it may carry, so types are settled for a whole function before it changes."""

    def __init__(self, program: Program, neighbours: Mapping[Value, Value]) -> None:
        """`neighbours` maps new tensors to those whose memory space they take."""
        self.program = program
        self._neighbours = neighbours
        self._types: dict[Value, Type] = {}
        self._widened: set[Value] = set()
        self._askers: dict[Value, set[int]] = defaultdict(set)
        self._asker: int | None = None

    def of(self, tensor: Value) -> Type:
        if bridge := tensor.defined_by(bufferization.ToTensor):
            return bridge.buffer.type
        if self._asker is not None:
            self._askers[tensor].add(self._asker)
        return self._types.get(tensor) or self.unknown(tensor)

    def dense(self, tensor: Value, space: Attribute | None = None) -> Type:
        """With the identity layout, as a new buffer has it. By default in the memory space that the options choose."""
        return buffer_type(tensor.type, "identity-layout-map", space or self._default_space(tensor))

    def dense_beside(self, tensor: Value, neighbour: Value) -> Type:
        """With the identity layout, in the memory space of another tensor."""
        return buffer_type(tensor.type, "identity-layout-map", space_of(self.of(neighbour)))

    def unknown(self, tensor: Value) -> Type:
        """For a tensor whose op says nothing of its buffer."""
        return buffer_type(tensor.type, self.program.options.unknown_type_conversion, self._default_space(tensor))

    def common(self, tensor: Value, sources: Iterable[Value]) -> Type:
        """For a tensor that may be any of several."""
        asked = {source: self.of(source) for source in sources}
        types = {type for source, type in asked.items() if source in self._types or _is_bridge(source)}
        if not types:
            return self.unknown(tensor)
        if len(types) == 1 and tensor not in self._widened:
            return types.pop()
        spaces = {space_of(type) for type in types}
        if len(spaces) > 1:
            raise _owner(tensor).error(f"has inconsistent memory spaces: {' and '.join(sorted(map(str, types)))}")
        self._widened.add(tensor)
        return buffer_type(tensor.type, "fully-dynamic-layout-map", spaces.pop())

    def at_boundary(self, type: Type, user: Operation) -> Type:
        """For a tensor in the signature of a function."""
        layout = self.program.options.function_boundary_type_conversion
        return buffer_type(type, layout, self._space_for(type, user))

    def _default_space(self, tensor: Value) -> Attribute | None:
        if tensor in self._neighbours:
            return space_of(self.of(self._neighbours[tensor]))
        return self._space_for(tensor.type, _owner(tensor))

    def _space_for(self, type: Type, user: Operation) -> Attribute | None:
        options = self.program.options
        if options.must_infer_memory_space:
            raise user.error("could not infer memory space")
        return type.encoding if options.use_encoding_for_memory_space and isinstance(type, ir.TensorType) else None

    def settle(self, tensors: Sequence[Value], ask: Callable[[Value], Type]) -> None:
        """Earliest first, so that a loop has settled before what follows it is looked at again."""
        pending = list(range(len(tensors)))
        waiting = set(pending)
        while pending:
            self._asker = heappop(pending)
            waiting.remove(self._asker)
            tensor = tensors[self._asker]
            type = ask(tensor)
            if self._types.get(tensor) is not type:
                self._types[tensor] = type
                for asker in self._askers[tensor] - waiting:
                    waiting.add(asker)
                    heappush(pending, asker)
        self._asker = None


def is_tensor(value: Value) -> bool:
    return isinstance(value.type, ir.AnyTensorType)


def buffer_type(tensor: Type, layout: Layout, space: Attribute | None) -> Type:
    if isinstance(space, ir.IntegerAttr) and space.value == 0:
        space = None
    if not tensor.is_ranked:
        return ir.UnrankedMemRefType(tensor.element, space)
    strides = None if layout == "identity-layout-map" else StridedLayout((DYNAMIC,) * tensor.rank, DYNAMIC)
    return MemRefType(tensor.shape, tensor.element, strides, space)


def cast_type(buffer: Type, tensor: Type) -> Type:
    """What a buffer is cast to, so that it says as much about its shape as the tensor."""
    if isinstance(buffer, MemRefType) and tensor.is_ranked:
        return buffer.with_shape(tensor.shape)
    return buffer_type(tensor, "fully-dynamic-layout-map", space_of(buffer))


def space_of(buffer: Type) -> Attribute | None:
    assert isinstance(buffer, ir.AnyMemRefType)
    return buffer.memory_space


def _is_bridge(tensor: Value) -> bool:
    return isinstance(tensor.op, bufferization.ToTensor)


def _owner(tensor: Value) -> Operation:
    assert tensor.owner
    return tensor.owner
