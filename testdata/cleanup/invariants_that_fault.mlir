// RUN: pyopt %s --loop-invariant-code-motion
// None of these leaves a loop that may never run.
// EVAL: @may_fault([1, 2, 3], [1, 2], 0, 0) == 0
func.func @may_fault(%row: tensor<?xindex>, %other: tensor<?xindex>, %n: index, %d: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %minus = arith.subi %d, %c9 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c0) -> index {
    %remainder = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%c9, %d]
    %digits:2 = affine.delinearize_index %c9 into (%d) : index, index
    %power = math.ipowi %d, %minus : index
    %written = tensor.insert %n into %row[%c9] : tensor<?xindex>
    %slice = tensor.extract_slice %row[4] [2] [1] : tensor<?xindex> to tensor<2xindex>
    %sized = tensor.cast %row : tensor<?xindex> to tensor<2xindex>
    %pairs = tensor.expand_shape %row [[0, 1]] output_shape [%c1, 2] : tensor<?xindex> into tensor<?x2xindex>
    %empty = tensor.empty(%minus) : tensor<?xindex>
    %sum = arith.addi %row, %other : tensor<?xindex>
    %copy = linalg.copy ins(%row : tensor<?xindex>) outs(%other : tensor<?xindex>) -> tensor<?xindex>
    scf.yield %remainder : index
  }
  return %0 : index
}

// All of these do: their types and constants show that they cannot fault.
func.func @cannot_fault(%pair: tensor<2xindex>, %row: tensor<?xindex>, %buffer: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %remainder = affine.apply affine_map<()[s0] -> (s0 mod 3)>()[%n]
    %written = tensor.insert %n into %pair[%c1] : tensor<2xindex>
    %slice = tensor.extract_slice %pair[1] [1] [1] : tensor<2xindex> to tensor<1xindex>
    %vague = tensor.cast %pair : tensor<2xindex> to tensor<?xindex>
    %size = tensor.dim %row, %c0 : tensor<?xindex>
    %empty = tensor.empty(%size) : tensor<?xindex>
    %filled = linalg.fill ins(%n : index) outs(%empty : tensor<?xindex>) -> tensor<?xindex>
    %twice = arith.addi %row, %row : tensor<?xindex>
    %half = memref.subview %buffer[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  }
  return
}

// Only the sum leaves.
// EVAL: @operators([4], [0], 0) == [4]
func.func @operators(%x: tensor<1xi32>, %y: tensor<1xi32>, %n: index) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> tensor<1xi32> {
    %sum = tosa.add %x, %y : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %quotient = tosa.intdiv %sum, %y : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    scf.yield %quotient : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}

// The loop is sure to reach the first division. The assertion may keep it from the second.
func.func @after_an_assertion(%x: index, %y: index, %is_safe: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %first = arith.divui %y, %x : index
    cf.assert %is_safe, "the divisor is zero"
    %second = arith.divui %x, %y : index
  }
  return
}
