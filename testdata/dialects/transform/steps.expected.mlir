module {
  module attributes {transform.with_named_sequence} {
    transform.named_sequence private @test(!transform.any_op {transform.readonly}, !transform.affine_map {transform.readonly}) -> !transform.any_value
    transform.named_sequence private @act(!transform.any_value {transform.readonly})
    transform.named_sequence @all(%arg0: !transform.any_op, %arg1: !transform.affine_map, %arg2: !transform.op<"scf.for">) {
      %updated_root = transform.foreach_match restrict_root flatten_results in %arg0, %arg1 
          @test -> @act : (!transform.any_op, !transform.affine_map) -> !transform.any_op
      transform.print 
      transform.print %arg0 {name = "here", skip_regions} : !transform.any_op
      transform.verify %arg0 : !transform.any_op
      %0 = transform.get_operand %arg0[except(0, -1)] : (!transform.any_op) -> !transform.any_value
      transform.debug.emit_remark_at %0, "a value" : !transform.any_value
      transform.match.structured failures(suppress) %arg0 : !transform.any_op {
      ^bb0(%arg3: !transform.any_op):
        transform.match.structured.dim %arg3[all] : !transform.any_op
      }
      transform.sequence %arg0, %arg1 : (!transform.any_op, !transform.affine_map) failures(propagate) {
      ^bb0(%arg3: !transform.any_op, %arg4: !transform.affine_map):
      }
      %1 = transform.loop.coalesce %arg0 : (!transform.any_op) -> !transform.any_op
      %2:2 = transform.loop.forall_to_for %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %3 = transform.loop.forall_to_parallel %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %arg0 : !transform.any_op
      %function, %call = transform.loop.outline %arg0 {func_name = "f"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %peeled_loop, %remainder_loop = transform.loop.peel %arg2 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.loop.promote_if_one_iteration %arg0 : !transform.any_op
      transform.loop.unroll %arg0 {factor = 4 : i64} : !transform.any_op
      %4 = transform.structured.convert_to_loops %arg0 : (!transform.any_op) -> !transform.any_op
      %5 = transform.structured.specialize %arg0 : (!transform.any_op) -> !transform.any_op
      %6 = transform.bufferization.one_shot_bufferize layout{InferLayoutMap} %arg0 {allow_unknown_ops = true} : (!transform.any_op) -> !transform.any_op
      transform.bufferization.eliminate_empty_tensors %arg0 : !transform.any_op
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
      %7 = transform.cast %arg0 : !transform.any_op to !transform.op<"tensor.empty">
      %8 = transform.bufferization.empty_tensor_to_alloc_tensor %7 : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %arg0 {emit_dealloc, memory_space = 3 : i64} : !transform.any_op
      transform.apply_patterns to %arg0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
        transform.apply_patterns.scf.for_loop_canonicalization
      } : !transform.any_op
      transform.yield 
    }
  }
  transform.sequence  failures(propagate) {
  ^bb0(%arg0: !transform.any_op):
    print %arg0 : !transform.any_op
  }
}

