// RUN: pyopt %s
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @test(%op: !transform.any_op {transform.readonly}, %map: !transform.affine_map {transform.readonly}) -> !transform.any_value
  transform.named_sequence private @act(%value: !transform.any_value {transform.readonly})
  transform.named_sequence @all(%op: !transform.any_op, %map: !transform.affine_map, %loop: !transform.op<"scf.for">) {
    %0 = transform.foreach_match flatten_results restrict_root in %op, %map @test -> @act : (!transform.any_op, !transform.affine_map) -> !transform.any_op
    transform.print
    transform.print %op {name = "here", skip_regions} : !transform.any_op
    transform.verify %op : !transform.any_op
    %1 = transform.get_operand %op[except(0, -1)] : (!transform.any_op) -> !transform.any_value
    transform.debug.emit_remark_at %1, "a value" : !transform.any_value
    transform.match.structured failures(suppress) %op : !transform.any_op {
    ^bb0(%it: !transform.any_op):
      transform.match.structured.dim %it[all] : !transform.any_op
    }
    transform.sequence %op, %map : !transform.any_op, !transform.affine_map failures(propagate) {
    ^bb0(%it: !transform.any_op, %its_map: !transform.affine_map):
    }
    %2 = transform.loop.coalesce %op : (!transform.any_op) -> !transform.any_op
    %3:2 = transform.loop.forall_to_for %op : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %4 = transform.loop.forall_to_parallel %op : (!transform.any_op) -> !transform.any_op
    transform.loop.hoist_loop_invariant_subsets %op : !transform.any_op
    %5:2 = transform.loop.outline %op {func_name = "f"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %6:2 = transform.loop.peel %loop {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.loop.promote_if_one_iteration %op : !transform.any_op
    transform.loop.unroll %op {factor = 4} : !transform.any_op
    %7 = transform.structured.convert_to_loops %op : (!transform.any_op) -> !transform.any_op
    %8 = transform.structured.specialize %op : (!transform.any_op) -> !transform.any_op
    %9 = transform.bufferization.one_shot_bufferize layout{InferLayoutMap} %op {allow_unknown_ops = true} : (!transform.any_op) -> !transform.any_op
    transform.bufferization.eliminate_empty_tensors %op : !transform.any_op
    transform.bufferization.buffer_loop_hoisting %op : !transform.any_op
    %empty = transform.cast %op : !transform.any_op to !transform.op<"tensor.empty">
    %10 = transform.bufferization.empty_tensor_to_alloc_tensor %empty
      : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    %11:2 = transform.structured.bufferize_to_allocation %op {emit_dealloc, memory_space = 3} : !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}

transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  print %root : !transform.any_op
}
