// RUN: pyopt %s --convert-vector-to-llvm
// NO-RESULTS: by default a scalable mask assumes that its bound fits 32 bits, and the check tries 2^31
func.func @slices(%m: vector<3x3xf32>, %row: vector<2xf32>) -> (vector<2x2xf32>, vector<3x3xf32>) {
  %part = vector.extract_strided_slice %m {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x3xf32> to vector<2x2xf32>
  %0 = vector.fma %part, %part, %part : vector<2x2xf32>
  %1 = vector.insert_strided_slice %0, %m {offsets = [0, 0], strides = [1, 1]} : vector<2x2xf32> into vector<3x3xf32>
  %2 = vector.insert_strided_slice %row, %1 {offsets = [2, 1], strides = [1]} : vector<2xf32> into vector<3x3xf32>
  return %0, %2 : vector<2x2xf32>, vector<3x3xf32>
}

func.func @rows(%x: vector<2xi32>, %s: i32) -> (vector<4xi32>, vector<1xi32>, vector<4xi16>, vector<2xi32>, vector<2x2xi32>, vector<2xindex>) {
  %0 = vector.interleave %x, %x : vector<2xi32> -> vector<4xi32>
  %1:2 = vector.deinterleave %x : vector<2xi32> -> vector<1xi32>
  %2 = vector.bitcast %x : vector<2xi32> to vector<4xi16>
  %each:2 = vector.to_elements %x : vector<2xi32>
  %3 = vector.from_elements %each#1, %s : vector<2xi32>
  %4 = vector.broadcast %s : i32 to vector<2x2xi32>
  %5 = vector.step : vector<2xindex>
  return %0, %1#0, %2, %3, %4, %5 : vector<4xi32>, vector<1xi32>, vector<4xi16>, vector<2xi32>, vector<2x2xi32>, vector<2xindex>
}

#matrix = affine_map<(m, k) -> (m, k)>
#column = affine_map<(m, k) -> (k)>
#acc = affine_map<(m, k) -> (m)>
func.func @dots(%a: vector<1x3xi32>, %b: vector<3xi32>, %c: vector<1xi32>) -> vector<1xi32> {
  %0 = vector.contract {indexing_maps = [#matrix, #column, #acc], iterator_types = ["parallel", "reduction"]} %a, %b, %c
    : vector<1x3xi32>, vector<3xi32> into vector<1xi32>
  return %0 : vector<1xi32>
}

// A lane that is off counts as -inf, which no negative number is below.
func.func @masked_maximum(%x: vector<2xf32>, %mask: vector<2xi1>) -> f32 {
  %0 = vector.mask %mask { vector.reduction <maximumf>, %x : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %0 : f32
}

// The buffer has a byte for each boolean.
func.func @booleans(%buffer: memref<4xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.load %buffer[%c1] : memref<4xi1>, vector<3xi1>
  vector.store %0, %buffer[%c0] : memref<4xi1>, vector<3xi1>
  return
}

func.func @view(%buffer: memref<2x4xf32>) -> vector<2x4xf32> {
  %0 = vector.type_cast %buffer : memref<2x4xf32> to memref<vector<2x4xf32>>
  %1 = memref.load %0[] : memref<vector<2x4xf32>>
  return %1 : vector<2x4xf32>
}

func.func @scalable(%x: vector<[4]xi32>, %n: index) -> (vector<[4]xi32>, vector<[4]xi1>, vector<[4]xindex>, index) {
  %part = vector.scalable.extract %x[0] : vector<2xi32> from vector<[4]xi32>
  %0 = vector.scalable.insert %part, %x[2] : vector<2xi32> into vector<[4]xi32>
  %1 = vector.create_mask %n : vector<[4]xi1>
  %2 = vector.step : vector<[4]xindex>
  %3 = vector.vscale
  return %0, %1, %2, %3 : vector<[4]xi32>, vector<[4]xi1>, vector<[4]xindex>, index
}

func.func @print(%x: i8) {
  vector.print str "x = "
  vector.print %x : i8
  return
}
