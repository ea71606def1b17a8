"""The passes that follow values through branches, regions, calls and memory."""

from steps.core import CALL
from steps.layers import Layer, Step

CONSTANT_BRANCH = Layer(
    "index",
    """%_1 = arith.constant 1 : index
    %_true = arith.cmpi eq, %_1, %_1 : index
    %_step, %_unread = scf.if %_true -> (index, index) { scf.yield %_1, %IN : index, index }
      else { scf.yield %IN, %IN : index, index }
    %OUT = arith.addi %IN, %_step : index""",
)
VARIABLE = Layer(
    "index",
    """%_slot = memref.alloca() : memref<index>
    memref.store %IN, %_slot[] : memref<index>
    %_x = memref.load %_slot[] : memref<index>
    %OUT = arith.addi %_x, %n : index""",
)
ONE_SIDED = Layer(
    "index",
    """%_square = arith.muli %IN, %n : index
    %OUT = scf.if %c -> index { scf.yield %_square : index } else { scf.yield %IN : index }""",
)

STEPS = {
    "sccp": Step(CONSTANT_BRANCH),
    "remove-dead-values": Step(CONSTANT_BRANCH),
    "mem2reg": Step(VARIABLE),
    "control-flow-sink": Step(ONE_SIDED),
    "symbol-privatize": Step(CALL),
}
