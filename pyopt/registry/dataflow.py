from typing import Final

TITLE: Final = "Dataflow"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "sccp": ("dataflow:SCCP", "Propagate constants through branches and calls"),
    "remove-dead-values": ("dataflow:RemoveDeadValues", "Remove unneeded ops, arguments and results"),
    "mem2reg": ("dataflow:Mem2Reg", "Turn stack slots into values"),
    "control-flow-sink": ("dataflow:ControlFlowSink", "Move ops into the branch that uses them"),
    "symbol-privatize": ("dataflow:SymbolPrivatize", "Make symbols private"),
}
