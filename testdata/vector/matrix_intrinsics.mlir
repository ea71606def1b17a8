// RUN: pyopt %s --lower-vector-to-matrix-intrinsics --lower-matrix-intrinsics
// EVAL: @product([[1, 2], [3, 4]], [[0, 0], [0, 1]]) == [[7, 15], [10, 23]]
!q = vector<2x2xi32>
#maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
func.func @product(%a: !q, %c: !q) -> !q {
  %0 = vector.contract {indexing_maps = #maps, iterator_types = ["parallel", "parallel", "reduction"]} %a, %a, %c : !q, !q into !q
  %1 = vector.transpose %0, [1, 0] : !q to !q
  return %1 : !q
}

func.func @through_memory(%a: vector<4xi32>) -> vector<4xi32> {
  %four = llvm.mlir.constant(4 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  %p = llvm.alloca %four x i32 : (i64) -> !llvm.ptr
  llvm.intr.matrix.column.major.store %a, %p, <stride = %two> {isVolatile = false, rows = 2 : i32, columns = 2 : i32}
    : vector<4xi32> to !llvm.ptr stride i64
  %0 = llvm.intr.matrix.column.major.load %p, <stride = %two> {isVolatile = false, rows = 2 : i32, columns = 2 : i32}
    : vector<4xi32> from !llvm.ptr stride i64
  return %0 : vector<4xi32>
}
