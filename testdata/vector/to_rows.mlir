// RUN: pyopt %s --lower-vector-to-rows
// EVAL: @greatest_product([1, 5], [4, 2], 0) == 10
#along = affine_map<(k) -> (k)>
#scalar = affine_map<(k) -> ()>
func.func @greatest_product(%x: vector<2xi8>, %y: vector<2xi8>, %acc: i32) -> i32 {
  %0 = vector.contract {indexing_maps = [#along, #along, #scalar], iterator_types = ["reduction"], kind = #vector.kind<maxsi>}
    %x, %y, %acc : vector<2xi8>, vector<2xi8> into i32
  return %0 : i32
}

func.func @many_rows(%buffer: memref<3x3xi32>, %i: index) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = vector.load %buffer[%c1, %c1] : memref<3x3xi32>, vector<2x2xi32>
  vector.store %tile, %buffer[%c0, %c0] : memref<3x3xi32>, vector<2x2xi32>
  %row = arith.andi %i, %c1 : index
  %0 = vector.extract %tile[%row] : vector<2xi32> from vector<2x2xi32>
  return %0 : vector<2xi32>
}

func.func @whole_element(%buffer: memref<2x2xi32>) -> vector<2x2xi32> {
  %view = vector.type_cast %buffer : memref<2x2xi32> to memref<vector<2x2xi32>>
  %pad = arith.constant dense<0> : vector<2x2xi32>
  %0 = vector.transfer_read %view[], %pad : memref<vector<2x2xi32>>, vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
