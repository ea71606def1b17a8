// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// A read takes the vector that was written, and what nothing reads then goes.

func.func @temporary(%x: vector<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %buffer = memref.alloc() : memref<8xi32>
  %view = memref.cast %buffer : memref<8xi32> to memref<?xi32>
  vector.transfer_write %x, %view[%c0] {in_bounds = [true]} : vector<4xi32>, memref<?xi32>
  %y = vector.transfer_read %view[%c0], %zero {in_bounds = [true]} : memref<?xi32>, vector<4xi32>
  memref.dealloc %buffer : memref<8xi32>
  return %y : vector<4xi32>
}

func.func @overwritten(%a: memref<8xi32>, %x: vector<4xi32>, %y: vector<4xi32>, %flag: i1) {
  %c0 = arith.constant 0 : index
  scf.if %flag {
    vector.transfer_write %x, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  vector.transfer_write %y, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  return
}

// From the second trip on, the read sees the write that follows it.
func.func @next_trip(%a: memref<8xi32>, %y: vector<4xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  vector.transfer_write %y, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  affine.for %i = 0 to 3 {
    %x = vector.transfer_read %a[%c0], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.memref.erase_dead_alloc_and_stores %0 : (!transform.any_op) -> ()
    transform.yield
  }
}
