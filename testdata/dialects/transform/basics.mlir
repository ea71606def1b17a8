// RUN: pyopt %s
!op = !transform.any_op
!number = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @tidy(%f: !op {transform.readonly}) {
    transform.apply_patterns to %f {
      transform.apply_patterns.canonicalization
      transform.apply_patterns.linalg.tiling_canonicalization
    } : !op
    transform.apply_cse to %f : !op
    transform.apply_dce to %f : !op
    transform.apply_licm to %f : !op
    transform.yield
  }

  transform.named_sequence @handles(%root: !op {transform.readonly}) {
    %all = transform.structured.match interface{LinalgOp} in %root : (!op) -> !op
    %fills = transform.select "linalg.fill" in %all : (!op) -> !op
    %typed = transform.cast %fills : !op to !transform.op<"linalg.fill">
    %first, %second = transform.split_handle %all : (!op) -> (!op, !op)
    %users = transform.get_consumers_of_result %first[0] : (!op) -> !op
    %maker = transform.get_producer_of_operand %second[2] : (!op) -> !op
    %both = transform.merge_handles deduplicate %users, %maker : !op
    %count = transform.num_associations %both : (!op) -> !number
    %two = transform.param.constant 2 : i64 -> !number
    transform.debug.emit_param_as_remark %count, "ops" : !number
    transform.foreach %both : !op {
    ^bb0(%each: !op):
      transform.annotate %each "size" = %two : !op, !number
      transform.debug.emit_remark_at %each, "here" : !op
    }
    %f = transform.get_parent_op %first {isolated_from_above} : (!op) -> !op
    transform.include @tidy failures(propagate) (%f) : (!op) -> ()
    %cleaned = transform.apply_registered_pass "cse" to %f : (!op) -> !op
    transform.yield
  }

  transform.named_sequence @structured(%matmul: !op {transform.consumed}, %conv: !op {transform.consumed}) {
    %tile, %loop = transform.structured.tile_using_for %matmul tile_sizes [5] : (!op) -> (!op, !op)
    %padded, %pads, %copy = transform.structured.pad %tile {padding_dimensions = [0], padding_values = [0.0 : f32, 0.0 : f32, 0.0 : f32]}
      : (!op) -> (!op, !op, !op)
    %nest = transform.structured.hoist_pad.build_packing_loop_nest %pads above %loop : (!op, !op) -> !op
    %hoisted = transform.structured.hoist_pad %pads by 1 loops, transpose by [1, 0] : (!op) -> !op
    %generic = transform.structured.generalize %padded : (!op) -> !op
    %swapped = transform.structured.interchange %generic iterator_interchange = [1, 0, 2] : (!op) -> !op
    %winograd = transform.structured.winograd_conv2d %conv {fmr = 1 : i32} : (!op) -> !op
    %loops = transform.structured.decompose_winograd_op %winograd : (!op) -> !op
    transform.yield
  }

  transform.named_sequence @nested(%root: !op {transform.readonly}) {
    transform.sequence %root : !op failures(suppress) {
    ^bb0(%each: !op):
      transform.include @handles failures(propagate) (%each) : (!op) -> ()
    }
    transform.yield
  }
}
