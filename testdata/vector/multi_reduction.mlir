// RUN: pyopt %s --lower-vector-multi-reduction
// EVAL: @no_dimension([1, 2], [10, 20]) == [11, 22]
func.func @outer_and_inner(%x: vector<2x3x1xf32>, %acc: vector<3xf32>) -> vector<3xf32> {
  %0 = vector.multi_reduction <add>, %x, %acc [0, 2] : vector<2x3x1xf32> to vector<3xf32>
  return %0 : vector<3xf32>
}

func.func @masked_to_scalar(%x: vector<2xi32>, %acc: i32, %mask: vector<2xi1>) -> i32 {
  %0 = vector.mask %mask { vector.multi_reduction <maxsi>, %x, %acc [0] : vector<2xi32> to i32 } : vector<2xi1> -> i32
  return %0 : i32
}

func.func @no_dimension(%x: vector<2xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <add>, %x, %acc [] : vector<2xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
