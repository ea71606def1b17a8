module {
  llvm.func @printNewline()
  llvm.func @printI64(i64)
  llvm.func @printString(!llvm.ptr)
  llvm.mlir.global private constant @vector_print_str(dense<[120, 32, 61, 32, 0]> : tensor<5xi8>) {addr_space = 0 : i32} : !llvm.array<5 x i8>
  func.func @slices(%arg0: vector<3x3xf32>, %arg1: vector<2xf32>) -> (vector<2x2xf32>, vector<3x3xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<3x3xf32> to !llvm.array<3 x vector<3xf32>>
    %cst = arith.constant dense<0.000000e+00> : vector<2x2xf32>
    %1 = builtin.unrealized_conversion_cast %cst : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
    %2 = llvm.extractvalue %0[1] : !llvm.array<3 x vector<3xf32>> 
    %3 = llvm.shufflevector %2, %2 [1, 2] : vector<3xf32> 
    %4 = llvm.extractvalue %0[2] : !llvm.array<3 x vector<3xf32>> 
    %5 = llvm.shufflevector %4, %4 [1, 2] : vector<3xf32> 
    %6 = llvm.intr.fmuladd(%3, %3, %3) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %7 = llvm.insertvalue %6, %1[0] : !llvm.array<2 x vector<2xf32>> 
    %8 = llvm.intr.fmuladd(%5, %5, %5) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %9 = llvm.insertvalue %8, %7[1] : !llvm.array<2 x vector<2xf32>> 
    %10 = builtin.unrealized_conversion_cast %9 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
    %11 = llvm.extractvalue %0[0] : !llvm.array<3 x vector<3xf32>> 
    %12 = llvm.shufflevector %6, %6 [0, 1, 0] : vector<2xf32> 
    %13 = llvm.shufflevector %12, %11 [0, 1, 5] : vector<3xf32> 
    %14 = llvm.insertvalue %13, %0[0] : !llvm.array<3 x vector<3xf32>> 
    %15 = llvm.extractvalue %0[1] : !llvm.array<3 x vector<3xf32>> 
    %16 = llvm.shufflevector %8, %8 [0, 1, 0] : vector<2xf32> 
    %17 = llvm.shufflevector %16, %15 [0, 1, 5] : vector<3xf32> 
    %18 = llvm.insertvalue %17, %14[1] : !llvm.array<3 x vector<3xf32>> 
    %19 = llvm.extractvalue %0[2] : !llvm.array<3 x vector<3xf32>> 
    %20 = llvm.shufflevector %arg1, %arg1 [0, 1, 0] : vector<2xf32> 
    %21 = llvm.shufflevector %20, %19 [3, 0, 1] : vector<3xf32> 
    %22 = llvm.insertvalue %21, %18[2] : !llvm.array<3 x vector<3xf32>> 
    %23 = builtin.unrealized_conversion_cast %22 : !llvm.array<3 x vector<3xf32>> to vector<3x3xf32>
    return %10, %23 : vector<2x2xf32>, vector<3x3xf32>
  }
  func.func @rows(%arg0: vector<2xi32>, %arg1: i32) -> (vector<4xi32>, vector<1xi32>, vector<4xi16>, vector<2xi32>, vector<2x2xi32>, vector<2xindex>) {
    %cst = arith.constant dense<[0, 1]> : vector<2xindex>
    %0 = llvm.shufflevector %arg0, %arg0 [0, 2, 1, 3] : vector<2xi32> 
    %1 = llvm.mlir.poison : vector<2xi32>
    %2 = llvm.shufflevector %arg0, %1 [0] : vector<2xi32> 
    %3 = llvm.shufflevector %arg0, %1 [1] : vector<2xi32> 
    %4 = llvm.bitcast %arg0 : vector<2xi32> to vector<4xi16>
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.extractelement %arg0[%5 : i64] : vector<2xi32>
    %7 = llvm.mlir.poison : vector<2xi32>
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.insertelement %6, %7[%8 : i64] : vector<2xi32>
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.insertelement %arg1, %9[%10 : i64] : vector<2xi32>
    %12 = llvm.mlir.poison : !llvm.array<2 x vector<2xi32>>
    %13 = llvm.mlir.poison : vector<2xi32>
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.insertelement %arg1, %13[%14 : i32] : vector<2xi32>
    %16 = llvm.shufflevector %15, %15 [0, 0] : vector<2xi32> 
    %17 = llvm.insertvalue %16, %12[0] : !llvm.array<2 x vector<2xi32>> 
    %18 = llvm.insertvalue %16, %17[1] : !llvm.array<2 x vector<2xi32>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    return %0, %2, %4, %11, %19, %cst : vector<4xi32>, vector<1xi32>, vector<4xi16>, vector<2xi32>, vector<2x2xi32>, vector<2xindex>
  }
  func.func @dots(%arg0: vector<1x3xi32>, %arg1: vector<3xi32>, %arg2: vector<1xi32>) -> vector<1xi32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<1x3xi32> to !llvm.array<1 x vector<3xi32>>
    %cst = arith.constant dense<0> : vector<1xi32>
    %1 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<3xi32>> 
    %2 = arith.muli %1, %arg1 : vector<3xi32>
    %3 = "llvm.intr.vector.reduce.add"(%2) : (vector<3xi32>) -> i32
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.insertelement %3, %cst[%4 : i64] : vector<1xi32>
    %6 = arith.addi %5, %arg2 : vector<1xi32>
    return %6 : vector<1xi32>
  }
  func.func @masked_maximum(%arg0: vector<2xf32>, %arg1: vector<2xi1>) -> f32 {
    %0 = llvm.mlir.constant(dense<0xFF800000> : vector<2xf32>) : vector<2xf32>
    %1 = llvm.select %arg1, %arg0, %0 : vector<2xi1>, vector<2xf32>
    %2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<2xf32>) -> f32
    return %2 : f32
  }
  func.func @booleans(%arg0: memref<4xi1>) {
    %0 = builtin.unrealized_conversion_cast %arg0 : memref<4xi1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %c0 = arith.constant 0 : index
    %1 = builtin.unrealized_conversion_cast %c0 : index to i64
    %c1 = arith.constant 1 : index
    %2 = builtin.unrealized_conversion_cast %c1 : index to i64
    %3 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.getelementptr %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i1
    %5 = llvm.load %4 {alignment = 1 : i64} : !llvm.ptr -> vector<3xi8>
    %6 = llvm.trunc %5 : vector<3xi8> to vector<3xi1>
    %7 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.getelementptr %7[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i1
    %9 = llvm.zext %6 : vector<3xi1> to vector<3xi8>
    llvm.store %9, %8 {alignment = 1 : i64} : vector<3xi8>, !llvm.ptr
    return
  }
  func.func @view(%arg0: memref<2x4xf32>) -> vector<2x4xf32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : memref<2x4xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %2 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %3 = llvm.insertvalue %2, %1[0] : !llvm.struct<(ptr, ptr, i64)> 
    %4 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.insertvalue %4, %3[1] : !llvm.struct<(ptr, ptr, i64)> 
    %6 = llvm.mlir.constant(0 : index) : i64
    %7 = llvm.insertvalue %6, %5[2] : !llvm.struct<(ptr, ptr, i64)> 
    %8 = builtin.unrealized_conversion_cast %7 : !llvm.struct<(ptr, ptr, i64)> to memref<vector<2x4xf32>>
    %9 = memref.load %8[] : memref<vector<2x4xf32>>
    return %9 : vector<2x4xf32>
  }
  func.func @scalable(%arg0: vector<[4]xi32>, %arg1: index) -> (vector<[4]xi32>, vector<[4]xi1>, vector<[4]xindex>, index) {
    %0 = llvm.intr.vector.extract %arg0[0] : vector<2xi32> from vector<[4]xi32>
    %1 = llvm.intr.vector.insert %0, %arg0[2] : vector<2xi32> into vector<[4]xi32>
    %2 = llvm.intr.stepvector : vector<[4]xi32>
    %3 = arith.index_cast %arg1 : index to i32
    %4 = llvm.mlir.poison : vector<[4]xi32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %3, %4[%5 : i32] : vector<[4]xi32>
    %7 = llvm.shufflevector %6, %4 [0, 0, 0, 0] : vector<[4]xi32> 
    %8 = arith.cmpi slt, %2, %7 : vector<[4]xi32>
    %9 = llvm.intr.stepvector : vector<[4]xi64>
    %10 = builtin.unrealized_conversion_cast %9 : vector<[4]xi64> to vector<[4]xindex>
    %11 = "llvm.intr.vscale"() : () -> i64
    %12 = builtin.unrealized_conversion_cast %11 : i64 to index
    return %1, %8, %10, %12 : vector<[4]xi32>, vector<[4]xi1>, vector<[4]xindex>, index
  }
  func.func @print(%arg0: i8) {
    %0 = llvm.mlir.addressof @vector_print_str : !llvm.ptr
    %1 = llvm.getelementptr %0[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<5 x i8>
    llvm.call @printString(%1) : (!llvm.ptr) -> ()
    %2 = arith.extsi %arg0 : i8 to i64
    llvm.call @printI64(%2) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    return
  }
}

