// RUN: pyopt %s --control-flow-sink
// EVAL: @sinks(true, 1, 3) == 18
// EVAL: @reads_first(true, 3) == 3
func.func @sinks(%c: i1, %case: index, %x: i32) -> i32 {
  %shared = arith.addi %x, %x : i32
  %square = arith.muli %x, %x : i32
  %chained = arith.addi %square, %square : i32
  %other = arith.subi %shared, %x : i32
  %y = scf.if %c -> i32 {
    %z = scf.index_switch %case -> i32
    case 1 { scf.yield %chained : i32 }
    default { scf.yield %shared : i32 }
    scf.yield %z : i32
  } else {
    scf.yield %other : i32
  }
  return %y : i32
}

func.func @reads_first(%c: i1, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %slot = memref.alloca() : memref<i32>
  memref.store %x, %slot[] : memref<i32>
  %old = memref.load %slot[] : memref<i32>
  memref.store %zero, %slot[] : memref<i32>
  %y = scf.if %c -> i32 {
    scf.yield %old : i32
  } else {
    scf.yield %zero : i32
  }
  return %y : i32
}

// In the loop the product would be computed four times, and each freeze could choose another value.
func.func @in_a_loop(%c: i1, %x: i32, %m: tensor<4x4xi32>) -> i32 {
  %product = linalg.matmul ins(%m, %m : tensor<4x4xi32>, tensor<4x4xi32>) outs(%m : tensor<4x4xi32>) -> tensor<4x4xi32>
  %cheap = arith.addi %x, %x : i32
  %frozen = llvm.freeze %x : i32
  %in_the_body = arith.muli %x, %x : i32
  %last = affine.for %i = 0 to 4 iter_args(%a = %x) -> i32 {
    %b = scf.if %c -> i32 {
      %element = tensor.extract %product[%i, %i] : tensor<4x4xi32>
      %sum = arith.addi %element, %cheap : i32
      %more = arith.addi %sum, %frozen : i32
      scf.yield %more : i32
    } else {
      scf.yield %a : i32
    }
    %next = arith.addi %b, %in_the_body : i32
    affine.yield %next : i32
  }
  return %last : i32
}

func.func @affine_symbols(%c: i1, %x: i32, %n: index, %buffer: memref<?xi32>) {
  %cast = arith.index_cast %x : i32 to index
  %sum = arith.addi %cast, %n : index
  scf.if %c {
    affine.store %x, %buffer[symbol(%sum)] : memref<?xi32>
  }
  return
}

func.func @position(%c: i1, %t: tensor<4xindex>) -> tensor<4xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
    outs(%t : tensor<4xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    %new = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %old : index
    }
    linalg.yield %new : index
  } -> tensor<4xindex>
  return %r : tensor<4xindex>
}

func.func @may_not_end(%c: i1, %goes_on: i1, %x: i32) -> i32 {
  %last = scf.while : () -> i32 {
    scf.condition(%goes_on) %x : i32
  } do {
  ^bb0(%a: i32):
    scf.yield
  }
  %y = scf.if %c -> i32 {
    scf.yield %last : i32
  } else {
    scf.yield %x : i32
  }
  return %y : i32
}
