// RUN: pyopt %s --convert-vector-to-scf=lower-scalable
func.func @rows(%buffer: memref<3x3xf32>, %mask: vector<2x4xi1>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 1.0 : f32
  %0 = vector.transfer_read %buffer[%c2, %c0], %pad, %mask : memref<3x3xf32>, vector<2x4xf32>
  vector.transfer_write %0, %buffer[%c0, %c0] : vector<2x4xf32>, memref<3x3xf32>
  return
}

func.func @column(%buffer: memref<3x3xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 1.0 : f32
  %0 = vector.transfer_read %buffer[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<3x3xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}

func.func @scalable_rows(%buffer: memref<64x2xf32>, %x: vector<2x[4]xf32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transpose %x, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  vector.transfer_write %0, %buffer[%c0, %c0] {in_bounds = [true, true]} : vector<[4]x2xf32>, memref<64x2xf32>
  return
}

func.func @print(%x: vector<2x2xi1>) {
  vector.print %x : vector<2x2xi1>
  return
}
