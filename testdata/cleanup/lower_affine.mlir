// RUN: pyopt %s --lower-affine
// EVAL: @divisions(-7) == -3, -2, 2
// EVAL: @divisions(7) == 2, 3, 1
// EVAL: @largest([-5, -9, -2, -4]) == -2
func.func @divisions(%x: index) -> (index, index, index) {
  %floor = affine.apply affine_map<()[s0] -> (s0 floordiv 3)>()[%x]
  %ceiling = affine.apply affine_map<()[s0] -> (s0 ceildiv 3)>()[%x]
  %rest = affine.apply affine_map<()[s0] -> (s0 mod 3)>()[%x]
  return %floor, %ceiling, %rest : index, index, index
}

func.func @largest(%values: memref<4xi32>) -> i32 {
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 {
    %value = affine.load %values[3 - %i] : memref<4xi32>
    affine.yield %value : i32
  }
  return %0 : i32
}

func.func @triangle(%grid: memref<4x4xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to min affine_map<(d0) -> (d0 + 2, 4)>(%i) {
      affine.if affine_set<(d0, d1) : (d0 - d1 >= 0, d1 mod 2 == 0)>(%i, %j) {
        affine.store %x, %grid[%i, %j] : memref<4x4xf32>
      }
    }
  }
  return
}
