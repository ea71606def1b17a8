// RUN: pyopt %s --canonicalize
// EVAL: @lane_that_is_off([[5], [6]], [1, 2], [[true], [false]]) == [6, 2]
// EVAL: @padding_is_written([1, 2, 3], [0, 0, 0]) == [1, 2, -1]
func.func @masks(%n: index) -> (vector<4xi1>, vector<2xi1>, vector<2x2xi1>, vector<4x3xi1>, vector<4xi1>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %open = vector.create_mask %c2, %n : vector<3x4xi1>
  %0 = vector.extract %open[1] : vector<4xi1> from vector<3x4xi1>
  %row = vector.create_mask %n : vector<4xi1>
  %1 = vector.extract_strided_slice %row {offsets = [0], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  %known = vector.create_mask %c2, %c2 : vector<3x4xi1>
  %2 = vector.extract_strided_slice %known {offsets = [1, 0], sizes = [2, 2], strides = [1, 1]} : vector<3x4xi1> to vector<2x2xi1>
  %3 = vector.transpose %open, [1, 0] : vector<3x4xi1> to vector<4x3xi1>
  %column = vector.create_mask %n, %c1 : vector<4x1xi1>
  %4 = vector.shape_cast %column : vector<4x1xi1> to vector<4xi1>
  return %0, %1, %2, %3, %4 : vector<4xi1>, vector<2xi1>, vector<2x2xi1>, vector<4x3xi1>, vector<4xi1>
}

func.func @masking(%x: vector<2xi32>, %y: vector<2xi32>, %mask: vector<2xi1>) -> (i32, vector<2xi32>) {
  %all = vector.constant_mask [2] : vector<2xi1>
  %0 = vector.mask %all { vector.reduction <add>, %x : vector<2xi32> into i32 } : vector<2xi1> -> i32
  %1 = vector.mask %mask, %y { vector.yield %x : vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %0, %1 : i32, vector<2xi32>
}

func.func @accesses(%buffer: memref<4xi32>, %x: vector<2xi32>, %mask: vector<2xi1>) -> (vector<2xi32>, vector<2xi32>) {
  %c1 = arith.constant 1 : index
  %all = vector.constant_mask [2] : vector<2xi1>
  %none = vector.constant_mask [0] : vector<2xi1>
  %step = vector.step : vector<2xindex>
  %0 = vector.expandload %buffer[%c1], %all, %x : memref<4xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %buffer[%c1], %none, %x : memref<4xi32>, vector<2xi1>, vector<2xi32>
  %1 = vector.gather %buffer[%c1][%step], %mask, %x : memref<4xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %0, %1 : vector<2xi32>, vector<2xi32>
}

func.func @lane_that_is_off(%x: vector<2x1xi32>, %acc: vector<2xi32>, %mask: vector<2x1xi1>) -> vector<2xi32> {
  %0 = vector.mask %mask {
    vector.multi_reduction <add>, %x, %acc [1] : vector<2x1xi32> to vector<2xi32>
  } : vector<2x1xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}

#along = affine_map<(k) -> (k)>
#scalar = affine_map<(k) -> ()>
func.func @sums(%one: vector<1xi32>, %x: vector<3xi32>, %acc: i32) -> (i32, i32) {
  %0 = vector.reduction <mul>, %one, %acc : vector<1xi32> into i32
  %zero = arith.constant 0 : i32
  %dot = vector.contract {indexing_maps = [#along, #along, #scalar], iterator_types = ["reduction"]} %x, %x, %zero
    : vector<3xi32>, vector<3xi32> into i32
  %1 = arith.addi %acc, %dot : i32
  return %0, %1 : i32, i32
}

func.func @transfers(%t: tensor<4x4xi32>, %x: vector<2x3xi32>, %y: vector<2x3xi32>) -> (vector<3x2xi32>, tensor<4x4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %0 = vector.transfer_write %x, %t[%c0, %c0] : vector<2x3xi32>, tensor<4x4xi32>
  %1 = vector.transfer_read %0[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<4x4xi32>, vector<3x2xi32>
  %2 = vector.transfer_write %y, %0[%c0, %c0] : vector<2x3xi32>, tensor<4x4xi32>
  return %1, %2 : vector<3x2xi32>, tensor<4x4xi32>
}

func.func @write_then_insert(%x: vector<4xi32>, %spare: tensor<4xi32>, %dest: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %x, %spare[%c0] : vector<4xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [3] [1] : tensor<4xi32> to tensor<3xi32>
  %2 = tensor.insert_slice %1 into %dest[2] [3] [1] : tensor<3xi32> into tensor<8xi32>
  return %2 : tensor<8xi32>
}

func.func @padding_is_written(%source: tensor<3xi32>, %dest: tensor<3xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %mask = vector.constant_mask [2] : vector<3xi1>
  %0 = vector.transfer_read %source[%c0], %pad, %mask : tensor<3xi32>, vector<3xi32>
  %1 = vector.transfer_write %0, %dest[%c0] : vector<3xi32>, tensor<3xi32>
  return %1 : tensor<3xi32>
}
