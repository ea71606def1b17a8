// RUN: pyopt %s --affine-simplify-structures

func.func @sets(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    %twice = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %half = affine.apply affine_map<(i) -> (i floordiv 2)>(%twice)
    affine.if affine_set<(i) : (i * 2 - 3 >= 0, i >= 0, 4 >= 0)>(%i) {
      affine.store %x, %a[%half] : memref<8xi32>
    }
    affine.if affine_set<(i) : (i mod 2 == 0, i mod 4 - 1 == 0)>(%i) {
      affine.store %x, %a[0] : memref<8xi32>
    }
  }
  return
}
