module {
  func.func @permuted(%arg0: tensor<4x4x4xi32>) -> tensor<4x4x4xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true]} : tensor<4x4x4xi32>, vector<2xi32>
    %1 = vector.broadcast %0 : vector<2xi32> to vector<3x2xi32>
    %2 = vector.transpose %1, [1, 0] : vector<3x2xi32> to vector<2x3xi32>
    %3 = vector.broadcast %2 : vector<2x3xi32> to vector<1x2x3xi32>
    %4 = vector.transpose %3, [2, 1, 0] : vector<1x2x3xi32> to vector<3x2x1xi32>
    %5 = vector.transfer_write %4, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<3x2x1xi32>, tensor<4x4x4xi32>
    return %5 : tensor<4x4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @unrolled(%arg0: memref<3x4xi32>) -> vector<2x4xi32> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %false = arith.constant false
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<7> : vector<2x4xi32>
    %true = arith.constant true
    %0 = scf.if %true -> (vector<2x4xi32>) {
      %4 = vector.load %arg0[%c2, %c0] : memref<3x4xi32>, vector<4xi32>
      %5 = vector.insert %4, %cst [0] : vector<4xi32> into vector<2x4xi32>
      scf.yield %5 : vector<2x4xi32>
    } else {
      scf.yield %cst : vector<2x4xi32>
    }
    %1 = scf.if %false -> (vector<2x4xi32>) {
      %4 = vector.load %arg0[%c3, %c0] : memref<3x4xi32>, vector<4xi32>
      %5 = vector.insert %4, %0 [1] : vector<4xi32> into vector<2x4xi32>
      scf.yield %5 : vector<2x4xi32>
    } else {
      scf.yield %0 : vector<2x4xi32>
    }
    %2 = vector.extract %1[0] : vector<4xi32> from vector<2x4xi32>
    vector.store %2, %arg0[%c0, %c0] : memref<3x4xi32>, vector<4xi32>
    %3 = vector.extract %1[1] : vector<4xi32> from vector<2x4xi32>
    vector.store %3, %arg0[%c1, %c0] : memref<3x4xi32>, vector<4xi32>
    return %1 : vector<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0] -> (s0 + 2)>
#map1 = affine_map<()[s0] -> (s0, 4)>
#map2 = affine_map<()[s0] -> (-s0 + 4, 2)>
module {
  func.func @split(%arg0: memref<4xi32>, %arg1: index) -> vector<2xi32> {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c7_i32 = arith.constant 7 : i32
    %alloca = memref.alloca() {alignment = 32 : i64} : memref<2xi32>
    %alloca_0 = memref.alloca() {alignment = 32 : i64} : memref<2xi32>
    %0 = arith.remui %arg1, %c8 : index
    %1 = affine.apply #map()[%0]
    %2 = arith.cmpi sle, %1, %c4 : index
    %3:2 = scf.if %2 -> (memref<?xi32, strided<[1]>>, index) {
      %cast = memref.cast %arg0 : memref<4xi32> to memref<?xi32, strided<[1]>>
      scf.yield %cast, %0 : memref<?xi32, strided<[1]>>, index
    } else {
      linalg.fill ins(%c7_i32 : i32) outs(%alloca : memref<2xi32>)
      %9 = affine.min #map1()[%0]
      %10 = affine.min #map2()[%9]
      %subview = memref.subview %arg0[%9] [%10] [1] : memref<4xi32> to memref<?xi32, strided<[1], offset: ?>>
      %subview_1 = memref.subview %alloca[0] [%10] [1] : memref<2xi32> to memref<?xi32, strided<[1]>>
      memref.copy %subview, %subview_1 : memref<?xi32, strided<[1], offset: ?>> to memref<?xi32, strided<[1]>>
      %cast = memref.cast %alloca : memref<2xi32> to memref<?xi32, strided<[1]>>
      scf.yield %cast, %c0 : memref<?xi32, strided<[1]>>, index
    }
    %4 = vector.transfer_read %3#0[%3#1], %c7_i32 {in_bounds = [true]} : memref<?xi32, strided<[1]>>, vector<2xi32>
    %5 = affine.apply #map()[%0]
    %6 = arith.cmpi sle, %5, %c4 : index
    %7:2 = scf.if %6 -> (memref<?xi32, strided<[1]>>, index) {
      %cast = memref.cast %arg0 : memref<4xi32> to memref<?xi32, strided<[1]>>
      scf.yield %cast, %0 : memref<?xi32, strided<[1]>>, index
    } else {
      %cast = memref.cast %alloca_0 : memref<2xi32> to memref<?xi32, strided<[1]>>
      scf.yield %cast, %c0 : memref<?xi32, strided<[1]>>, index
    }
    vector.transfer_write %4, %7#0[%7#1] {in_bounds = [true]} : vector<2xi32>, memref<?xi32, strided<[1]>>
    %8 = arith.xori %6, %true : i1
    scf.if %8 {
      %9 = affine.min #map1()[%0]
      %10 = affine.min #map2()[%9]
      %subview = memref.subview %arg0[%9] [%10] [1] : memref<4xi32> to memref<?xi32, strided<[1], offset: ?>>
      %subview_1 = memref.subview %alloca_0[0] [%10] [1] : memref<2xi32> to memref<?xi32, strided<[1]>>
      memref.copy %subview_1, %subview : memref<?xi32, strided<[1]>> to memref<?xi32, strided<[1], offset: ?>>
    }
    return %4 : vector<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @bounds_of_a_column(%arg0: tensor<2x3xi32>) -> vector<3xi32> {
    %c0 = arith.constant 0 : index
    %c7_i32 = arith.constant 7 : i32
    %cst = arith.constant dense<[true, true, false]> : vector<3xi1>
    %0 = vector.transfer_read %arg0[%c0, %c0], %c7_i32, %cst {in_bounds = [true], permutation_map = #map} : tensor<2x3xi32>, vector<3xi32>
    return %0 : vector<3xi32>
  }
  func.func @masks(%arg0: index) -> (vector<2x1xi1>, vector<2x3xi1>) {
    %cst = arith.constant dense<[[true, true, false], [false, false, false]]> : vector<2x3xi1>
    %c1 = arith.constant 1 : index
    %cst_0 = arith.constant dense<false> : vector<2x1xi1>
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    %1 = vector.broadcast %0 : i1 to vector<1xi1>
    %2 = vector.insert %1, %cst_0 [0] : vector<1xi1> into vector<2x1xi1>
    %3 = arith.cmpi sgt, %arg0, %c1 : index
    %4 = vector.broadcast %3 : i1 to vector<1xi1>
    %5 = vector.insert %4, %2 [1] : vector<1xi1> into vector<2x1xi1>
    return %5, %cst : vector<2x1xi1>, vector<2x3xi1>
  }
  module attributes {transform.with_named_sequence} {
  }
}

