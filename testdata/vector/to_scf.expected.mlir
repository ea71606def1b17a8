#map = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @rows(%arg0: memref<3x3xf32>, %arg1: vector<2x4xi1>) {
    %cst = arith.constant dense<1.000000e+00> : vector<4xf32>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x4xf32>>
    %alloca_1 = memref.alloca() : memref<vector<2x4xi1>>
    %alloca_2 = memref.alloca() : memref<vector<2x4xf32>>
    memref.store %arg1, %alloca_1[] : memref<vector<2x4xi1>>
    %0 = vector.type_cast %alloca : memref<vector<2x4xf32>> to memref<2xvector<4xf32>>
    %1 = vector.type_cast %alloca_1 : memref<vector<2x4xi1>> to memref<2xvector<4xi1>>
    scf.for %arg2 = %c0 to %c2 step %c1 {
      %4 = affine.apply #map(%arg2)
      %5 = arith.cmpi slt, %4, %c3 : index
      scf.if %5 {
        %6 = affine.apply #map(%arg2)
        %7 = memref.load %1[%arg2] : memref<2xvector<4xi1>>
        %8 = vector.transfer_read %arg0[%6, %c0], %cst_0, %7 : memref<3x3xf32>, vector<4xf32>
        memref.store %8, %0[%arg2] : memref<2xvector<4xf32>>
      } else {
        memref.store %cst, %0[%arg2] : memref<2xvector<4xf32>>
      }
    }
    %2 = memref.load %alloca[] : memref<vector<2x4xf32>>
    memref.store %2, %alloca_2[] : memref<vector<2x4xf32>>
    %3 = vector.type_cast %alloca_2 : memref<vector<2x4xf32>> to memref<2xvector<4xf32>>
    scf.for %arg2 = %c0 to %c2 step %c1 {
      %4 = memref.load %3[%arg2] : memref<2xvector<4xf32>>
      vector.transfer_write %4, %arg0[%arg2, %c0] : vector<4xf32>, memref<3x3xf32>
    }
    return
  }
  func.func @column(%arg0: memref<3x3xf32>) -> vector<4xf32> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1.000000e+00> : vector<4xf32>
    %0 = scf.for %arg1 = %c0 to %c4 step %c1 iter_args(%arg2 = %cst) -> (vector<4xf32>) {
      %1 = arith.cmpi slt, %arg1, %c3 : index
      %2 = scf.if %1 -> (vector<4xf32>) {
        %3 = memref.load %arg0[%arg1, %c0] : memref<3x3xf32>
        %4 = vector.insert %3, %arg2 [%arg1] : f32 into vector<4xf32>
        scf.yield %4 : vector<4xf32>
      } else {
        scf.yield %arg2 : vector<4xf32>
      }
      scf.yield %2 : vector<4xf32>
    }
    return %0 : vector<4xf32>
  }
  func.func @scalable_rows(%arg0: memref<64x2xf32>, %arg1: vector<2x[4]xf32>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = vector.extract %arg1[0] : vector<[4]xf32> from vector<2x[4]xf32>
    %1 = vector.extract %arg1[1] : vector<[4]xf32> from vector<2x[4]xf32>
    %vscale = vector.vscale
    %c4_vscale = arith.muli %vscale, %c4 : index
    scf.for %arg2 = %c0 to %c4_vscale step %c1 {
      %2 = vector.extract %0[%arg2] : f32 from vector<[4]xf32>
      %3 = vector.extract %1[%arg2] : f32 from vector<[4]xf32>
      %4 = vector.from_elements %2, %3 : vector<2xf32>
      vector.transfer_write %4, %arg0[%arg2, %c0] {in_bounds = [true]} : vector<2xf32>, memref<64x2xf32>
    }
    return
  }
  func.func @print(%arg0: vector<2x2xi1>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = arith.extui %arg0 : vector<2x2xi1> to vector<2x2xi8>
    %1 = vector.shape_cast %0 : vector<2x2xi8> to vector<4xi8>
    vector.print punctuation <open>
    scf.for %arg1 = %c0 to %c2 step %c1 {
      vector.print punctuation <open>
      scf.for %arg2 = %c0 to %c2 step %c1 {
        %3 = arith.muli %arg1, %c2 : index
        %4 = arith.addi %arg2, %3 : index
        %5 = vector.extract %1[%4] : i8 from vector<4xi8>
        vector.print %5 : i8 punctuation <no_punctuation>
        %6 = arith.cmpi ult, %arg2, %c1 : index
        scf.if %6 {
          vector.print punctuation <comma>
        }
      }
      vector.print punctuation <close>
      %2 = arith.cmpi ult, %arg1, %c1 : index
      scf.if %2 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    return
  }
}

