// RUN: pyopt %s --lower-vector-scan
// EVAL: @running_sums([1, 2, 3], 10) == [1, 3, 6], [10, 11, 13], 13
func.func @running_sums(%x: vector<3xi32>, %start: vector<i32>) -> (vector<3xi32>, vector<3xi32>, vector<i32>) {
  %0:2 = vector.scan <add>, %x, %start {inclusive = true, reduction_dim = 0} : vector<3xi32>, vector<i32>
  %1:2 = vector.scan <add>, %x, %start {inclusive = false, reduction_dim = 0} : vector<3xi32>, vector<i32>
  return %0#0, %1#0, %1#1 : vector<3xi32>, vector<3xi32>, vector<i32>
}
