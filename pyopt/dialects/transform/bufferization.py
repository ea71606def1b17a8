"""Steps that turn tensors into buffers."""

from __future__ import annotations

from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.dialects.transform.base import FUNCTIONAL, Consuming, Targeted
from pyopt.dialects.transform.types import HANDLE, AnyOpType, AnyValueType, handle_to
from pyopt.ir import Attribute, Value
from pyopt.opdef import ATTRIBUTE, BOOLEAN, FLAG, TEXT, NumberedEnum, exactly, operand, output, prop
from pyopt.support.diagnostics import require

_BUFFER_COPIES: Final = ("memref.copy", "linalg.copy")
_MATERIALIZE: Final = "bufferization.materialize_in_destination"


class LayoutMap(Enum):
    InferLayoutMap = 0
    IdentityLayoutMap = 1
    FullyDynamicLayoutMap = 2


class OneShotBufferize(Consuming, name="transform.bufferization.one_shot_bufferize"):
    """Runs `--one-shot-bufferize` on each module or function."""

    function_boundary_type_conversion: LayoutMap | None = prop(
        NumberedEnum(LayoutMap, ir.i32, keeps_case=True), default=None
    )
    allow_return_allocs_from_loops: bool = prop(BOOLEAN, default=False)
    allow_unknown_ops: bool = prop(BOOLEAN, default=False)
    bufferize_function_boundaries: bool = prop(BOOLEAN, default=False)
    dump_alias_sets: bool = prop(BOOLEAN, default=False)
    test_analysis_only: bool = prop(BOOLEAN, default=False)
    print_conflicts: bool = prop(BOOLEAN, default=False)
    check_parallel_regions: bool = prop(BOOLEAN, default=True)
    memcpy_op: str = prop(TEXT, default="memref.copy")
    transformed: Value = output(HANDLE)

    syntax = f"(`layout` `{{` $function_boundary_type_conversion^ `}}`)? $target {FUNCTIONAL}"

    def verify_signature(self) -> None:
        require(self.memcpy_op in _BUFFER_COPIES, "unsupported memcpy op")
        for name in "print_conflicts", "dump_alias_sets":
            require(self.test_analysis_only or not getattr(self, name), "'{}' requires 'test_analysis_only'", name)


class EliminateEmptyTensors(Targeted, name="transform.bufferization.eliminate_empty_tensors"):
    """Runs `--eliminate-empty-tensors` inside each op."""

    syntax = "$target attr-dict `:` type($target)"


class EmptyTensorToAllocTensor(Consuming, name="transform.bufferization.empty_tensor_to_alloc_tensor"):
    """Replaces each `tensor.empty` by a `bufferization.alloc_tensor`."""

    target: Value = operand(handle_to("tensor.empty"))
    transformed: Value = output(handle_to("bufferization.alloc_tensor"))


class BufferLoopHoisting(Targeted, name="transform.bufferization.buffer_loop_hoisting"):
    """Runs `--buffer-loop-hoisting` inside each op."""

    syntax = "$target attr-dict `:` type($target)"


class BufferizeToAllocation(Consuming, name="transform.structured.bufferize_to_allocation"):
    """Makes each op write into a new buffer. Gives the buffers, and all the ops that were built."""

    memory_space: Attribute | None = prop(ATTRIBUTE, default=None)
    memcpy_op: str = prop(TEXT, default=_MATERIALIZE)
    alloc_op: str = prop(TEXT, default="memref.alloc")
    bufferize_destination_only: bool = prop(FLAG, default=False)
    emit_dealloc: bool = prop(FLAG, default=False)
    allocated_buffer: Value = output(exactly(AnyValueType()))
    new_ops: Value = output(exactly(AnyOpType()))

    syntax = "$target attr-dict `:` type($target)"
    result_names = ("allocated_buffer", "new_ops")

    def verify_signature(self) -> None:
        require(self.memcpy_op in (_MATERIALIZE, *_BUFFER_COPIES), "unsupported memcpy op")
        require(self.alloc_op in ("memref.alloc", "memref.alloca"), "unsupported alloc op")
