// RUN: pyopt %s --fold-tensor-subset-ops
// Transfers and insertions reach through slices.

func.func @read(%a: tensor<4x3x8xi32>, %n: index) -> vector<2x4xi32> {
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %start = affine.apply affine_map<(n) -> (n mod 2)>(%n)
  %part = tensor.extract_slice %a[%start, 2, 3] [3, 1, 5] [1, 1, 1] : tensor<4x3x8xi32> to tensor<3x5xi32>
  %0 = vector.transfer_read %part[%c1, %c1], %zero {in_bounds = [true, true]} : tensor<3x5xi32>, vector<2x4xi32>
  return %0 : vector<2x4xi32>
}

// Beyond the slice it reads padding, not the rest of the tensor.
func.func @read_past_the_slice(%a: tensor<8xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %part = tensor.extract_slice %a[1] [3] [1] : tensor<8xi32> to tensor<3xi32>
  %0 = vector.transfer_read %part[%c0], %zero : tensor<3xi32>, vector<4xi32>
  return %0 : vector<4xi32>
}

func.func @write(%x: vector<4xi32>, %part: tensor<4xi32>, %out: tensor<6x2xi32>) -> tensor<6x2xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %x, %part[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  %0 = tensor.insert_slice %written into %out[2, 1] [4, 1] [1, 1] : tensor<4xi32> into tensor<6x2xi32>
  return %0 : tensor<6x2xi32>
}

func.func @insert_twice(%a: tensor<2xi32>, %row: tensor<1x2xi32>, %out: tensor<3x4xi32>) -> tensor<3x4xi32> {
  %inner = tensor.insert_slice %a into %row[0, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<1x2xi32>
  %0 = tensor.insert_slice %inner into %out[2, 1] [1, 2] [1, 1] : tensor<1x2xi32> into tensor<3x4xi32>
  return %0 : tensor<3x4xi32>
}
