// RUN: pyopt %s --lower-vector-mask
// EVAL: @both_masks([1, 2, 3], [true, true, false], [false, true, true]) == [-1, 2, -1]
func.func @both_masks(%t: tensor<3xi32>, %outer: vector<3xi1>, %own: vector<3xi1>) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %0 = vector.mask %outer { vector.transfer_read %t[%c0], %pad, %own : tensor<3xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  return %0 : vector<3xi32>
}

func.func @gather(%t: tensor<3xi32>, %mask: vector<2xi1>, %others: vector<2xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<[2, 0]> : vector<2xi32>
  %all = arith.constant dense<true> : vector<2xi1>
  %0 = vector.mask %mask {
    vector.gather %t[%c0][%at], %all, %others : tensor<3xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}
