module attributes {transform.with_named_sequence} {
  transform.named_sequence @tidy(%arg0: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %arg0 {
      transform.apply_patterns.canonicalization
      transform.apply_patterns.linalg.tiling_canonicalization
    } : !transform.any_op
    transform.apply_cse to %arg0 : !transform.any_op
    transform.apply_dce to %arg0 : !transform.any_op
    transform.apply_licm to %arg0 : !transform.any_op
    transform.yield 
  }
  transform.named_sequence @handles(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match interface{LinalgOp} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.select "linalg.fill" in %0 : (!transform.any_op) -> !transform.any_op
    %2 = transform.cast %1 : !transform.any_op to !transform.op<"linalg.fill">
    %3:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %4 = transform.get_consumers_of_result %3#0[0] : (!transform.any_op) -> !transform.any_op
    %5 = transform.get_producer_of_operand %3#1[2] : (!transform.any_op) -> !transform.any_op
    %6 = transform.merge_handles deduplicate %4, %5 : !transform.any_op
    %7 = transform.num_associations %6 : (!transform.any_op) -> !transform.param<i64>
    %8 = transform.param.constant 2 : i64 -> !transform.param<i64>
    transform.debug.emit_param_as_remark %7, "ops" : !transform.param<i64>
    transform.foreach %6 : !transform.any_op {
    ^bb0(%arg1: !transform.any_op):
      transform.annotate %arg1 "size" = %8 : !transform.any_op, !transform.param<i64>
      transform.debug.emit_remark_at %arg1, "here" : !transform.any_op
    }
    %9 = transform.get_parent_op %3#0 {isolated_from_above} : (!transform.any_op) -> !transform.any_op
    transform.include @tidy failures(propagate) (%9) : (!transform.any_op) -> ()
    %10 = transform.apply_registered_pass "cse" to %9 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
  transform.named_sequence @structured(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.any_op {transform.consumed}) {
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %arg0 tile_sizes [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {padding_dimensions = [0], padding_values = [0.000000e+00 : f32, 0.000000e+00 : f32, 0.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %0 = transform.structured.hoist_pad.build_packing_loop_nest %pad above %loops : (!transform.any_op, !transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_pad %pad by 1 loops, transpose by [1, 0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.generalize %padded : (!transform.any_op) -> !transform.any_op
    %3 = transform.structured.interchange %2 iterator_interchange = [1, 0, 2] : (!transform.any_op) -> !transform.any_op
    %4 = transform.structured.winograd_conv2d %arg1 {fmr = 1 : i32} : (!transform.any_op) -> !transform.any_op
    %5 = transform.structured.decompose_winograd_op %4 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
  transform.named_sequence @nested(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      include @handles failures(propagate) (%arg1) : (!transform.any_op) -> ()
    }
    transform.yield 
  }
}

