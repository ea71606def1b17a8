"""A plug-in whose ops join bufferization."""

from pyopt.dialects import arith, memref
from pyopt.extend import ANY, Alias, Bufferizable, DestinationStyle, Op, operand, output, outputs


class Negate(Op, DestinationStyle, Bufferizable, name="negating.negate"):
    """Takes buffers as well as tensors, so the defaults do the rewriting."""

    source = operand(ANY)
    dest = operand(ANY)
    result = outputs(ANY)

    def reads_operand(self, position):
        return position == 0

    def is_elementwise_on(self, read, written):
        return True


class Clear(Op, Bufferizable, name="negating.clear"):
    """Sets the first element to zero."""

    input = operand(ANY)
    result = output(ANY)

    def writes_operand(self, position):
        return True

    def aliases_of(self, position):
        return [Alias(self.result)]

    def buffer_type(self, value, types):
        return types.of(self.input)

    def bufferize(self, buffers):
        b, buffer = buffers.builder, buffers.of(self.input)
        b.insert(memref.Store(arith.constant(b, 0, buffer.element), buffer, [arith.constant(b, 0)]))
        buffers.replace(self, [buffer])
