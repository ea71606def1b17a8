module {
  llvm.mlir.global private constant @numbers(dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>) {addr_space = 0 : i32} : !llvm.array<6 x i32>
  llvm.mlir.global private constant @sizes(dense<[3, 2]> : tensor<2xi32>) {addr_space = 0 : i32} : !llvm.array<2 x i32>
  func.func @reshapes(%arg0: index) -> (i32, index, index, index) {
    %c1 = arith.constant 1 : index
    %0 = builtin.unrealized_conversion_cast %c1 : index to i64
    %1 = arith.andi %arg0, %c1 : index
    %2 = builtin.unrealized_conversion_cast %1 : index to i64
    %3 = llvm.mlir.constant(6 : index) : i64
    %4 = llvm.mlir.constant(1 : index) : i64
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.getelementptr %5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %7 = llvm.ptrtoint %6 : !llvm.ptr to i64
    %8 = llvm.mlir.addressof @numbers : !llvm.ptr
    %9 = llvm.getelementptr %8[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<6 x i32>
    %10 = llvm.mlir.constant(3735928559 : index) : i64
    %11 = llvm.inttoptr %10 : i64 to !llvm.ptr
    %12 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %13 = llvm.insertvalue %11, %12[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %14 = llvm.insertvalue %9, %13[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.mlir.constant(0 : index) : i64
    %16 = llvm.insertvalue %15, %14[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.insertvalue %3, %16[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.insertvalue %4, %17[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = llvm.mlir.constant(2 : index) : i64
    %20 = llvm.mlir.constant(1 : index) : i64
    %21 = llvm.mlir.zero : !llvm.ptr
    %22 = llvm.getelementptr %21[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %23 = llvm.ptrtoint %22 : !llvm.ptr to i64
    %24 = llvm.mlir.addressof @sizes : !llvm.ptr
    %25 = llvm.getelementptr %24[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
    %26 = llvm.mlir.constant(3735928559 : index) : i64
    %27 = llvm.inttoptr %26 : i64 to !llvm.ptr
    %28 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %29 = llvm.insertvalue %27, %28[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %30 = llvm.insertvalue %25, %29[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %31 = llvm.mlir.constant(0 : index) : i64
    %32 = llvm.insertvalue %31, %30[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %33 = llvm.insertvalue %19, %32[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %34 = llvm.insertvalue %20, %33[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %35 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %36 = llvm.extractvalue %18[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %37 = llvm.extractvalue %18[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %38 = llvm.insertvalue %36, %35[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.insertvalue %37, %38[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %40 = llvm.mlir.constant(0 : index) : i64
    %41 = llvm.insertvalue %40, %39[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.mlir.constant(1 : index) : i64
    %44 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %45 = llvm.getelementptr inbounds|nuw %44[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %46 = llvm.load %45 : !llvm.ptr -> i32
    %47 = llvm.sext %46 : i32 to i64
    %48 = llvm.insertvalue %47, %41[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %49 = llvm.insertvalue %42, %48[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %50 = llvm.mul %42, %47 : i64
    %51 = llvm.mlir.constant(0 : index) : i64
    %52 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %53 = llvm.getelementptr inbounds|nuw %52[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %54 = llvm.load %53 : !llvm.ptr -> i32
    %55 = llvm.sext %54 : i32 to i64
    %56 = llvm.insertvalue %55, %49[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %57 = llvm.insertvalue %50, %56[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %58 = llvm.mul %50, %55 : i64
    %59 = llvm.mlir.constant(1 : index) : i64
    %60 = llvm.extractvalue %57[3] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %61 = llvm.alloca %59 x !llvm.array<2 x i64> : (i64) -> !llvm.ptr
    llvm.store %60, %61 : !llvm.array<2 x i64>, !llvm.ptr
    %62 = llvm.getelementptr %61[0, %2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i64>
    %63 = llvm.load %62 : !llvm.ptr -> i64
    %64 = builtin.unrealized_conversion_cast %63 : i64 to index
    %65 = llvm.extractvalue %34[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %66 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %67 = llvm.insertvalue %65, %66[0] : !llvm.struct<(i64, ptr)> 
    %68 = llvm.mlir.constant(1 : index) : i64
    %69 = llvm.mlir.constant(2 : index) : i64
    %70 = llvm.mlir.constant(8 : index) : i64
    %71 = llvm.mlir.constant(8 : index) : i64
    %72 = llvm.mul %69, %71 : i64
    %73 = llvm.extractvalue %67[0] : !llvm.struct<(i64, ptr)> 
    %74 = llvm.mul %69, %73 : i64
    %75 = llvm.add %74, %68 : i64
    %76 = llvm.mul %75, %70 : i64
    %77 = llvm.add %72, %76 : i64
    %78 = llvm.alloca %77 x i8 : (i64) -> !llvm.ptr
    %79 = llvm.insertvalue %78, %67[1] : !llvm.struct<(i64, ptr)> 
    %80 = llvm.extractvalue %18[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %81 = llvm.extractvalue %18[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %82 = llvm.extractvalue %18[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.store %80, %78 : !llvm.ptr, !llvm.ptr
    %83 = llvm.getelementptr %78[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %81, %83 : !llvm.ptr, !llvm.ptr
    %84 = llvm.getelementptr %78[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %82, %84 : i64, !llvm.ptr
    %85 = llvm.getelementptr %78[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64, i64)>
    %86 = llvm.getelementptr %85[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %87 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %88 = llvm.mlir.constant(1 : index) : i64
    %89 = llvm.sub %65, %88 : i64
    llvm.br ^bb1(%89, %88 : i64, i64)
  ^bb1(%90: i64, %91: i64):  // 2 preds: ^bb0, ^bb2
    %92 = llvm.mlir.constant(0 : index) : i64
    %93 = llvm.icmp "sge" %90, %92 : i64
    llvm.cond_br %93, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %94 = llvm.getelementptr %87[%90] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %95 = llvm.load %94 : !llvm.ptr -> i32
    %96 = llvm.sext %95 : i32 to i64
    %97 = llvm.getelementptr %85[%90] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %96, %97 : i64, !llvm.ptr
    %98 = llvm.getelementptr %86[%90] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %91, %98 : i64, !llvm.ptr
    %99 = llvm.mul %91, %96 : i64
    %100 = llvm.sub %90, %88 : i64
    llvm.br ^bb1(%100, %99 : i64, i64)
  ^bb3:  // pred: ^bb1
    %101 = llvm.extractvalue %79[0] : !llvm.struct<(i64, ptr)> 
    %102 = builtin.unrealized_conversion_cast %101 : i64 to index
    %103 = llvm.extractvalue %79[1] : !llvm.struct<(i64, ptr)> 
    %104 = llvm.getelementptr %103[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64)>
    %105 = llvm.mlir.constant(1 : index) : i64
    %106 = llvm.add %105, %2 : i64
    %107 = llvm.getelementptr %104[%106] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %108 = llvm.load %107 : !llvm.ptr -> i64
    %109 = builtin.unrealized_conversion_cast %108 : i64 to index
    %110 = llvm.extractvalue %79[1] : !llvm.struct<(i64, ptr)> 
    %111 = llvm.load %110 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %112 = llvm.extractvalue %111[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %113 = llvm.mlir.constant(2 : index) : i64
    %114 = llvm.mul %0, %113 overflow<nsw, nuw> : i64
    %115 = llvm.add %114, %0 overflow<nsw, nuw> : i64
    %116 = llvm.getelementptr inbounds|nuw %112[%115] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %117 = llvm.load %116 : !llvm.ptr -> i32
    return %117, %64, %109, %102 : i32, index, index, index
  }
  func.func @views(%arg0: f32) -> (f32, index) {
    %c1 = arith.constant 1 : index
    %0 = builtin.unrealized_conversion_cast %c1 : index to i64
    %c3 = arith.constant 3 : index
    %1 = builtin.unrealized_conversion_cast %c3 : index to i64
    %c8 = arith.constant 8 : index
    %2 = builtin.unrealized_conversion_cast %c8 : index to i64
    %3 = llvm.mlir.constant(64 : index) : i64
    %4 = llvm.mlir.constant(1 : index) : i64
    %5 = llvm.alloca %3 x i8 {alignment = 8 : i64} : (i64) -> !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %7 = llvm.insertvalue %5, %6[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.insertvalue %5, %7[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.mlir.constant(0 : index) : i64
    %10 = llvm.insertvalue %9, %8[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %11 = llvm.insertvalue %3, %10[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %12 = llvm.insertvalue %4, %11[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %13 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %14 = llvm.extractvalue %12[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.insertvalue %14, %13[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %16 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.getelementptr %16[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %18 = llvm.insertvalue %17, %15[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %19 = llvm.mlir.constant(0 : index) : i64
    %20 = llvm.insertvalue %19, %18[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %21 = llvm.insertvalue %1, %20[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %22 = llvm.mlir.constant(1 : index) : i64
    %23 = llvm.insertvalue %22, %21[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.mlir.constant(2 : index) : i64
    %25 = llvm.insertvalue %24, %23[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %26 = llvm.mul %22, %1 : i64
    %27 = llvm.insertvalue %26, %25[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %28 = llvm.extractvalue %27[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %29 = llvm.extractvalue %27[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %30 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %31 = llvm.insertvalue %28, %30[0] : !llvm.struct<(ptr, ptr, i64)> 
    %32 = llvm.insertvalue %29, %31[1] : !llvm.struct<(ptr, ptr, i64)> 
    %33 = llvm.mlir.constant(0 : index) : i64
    %34 = llvm.insertvalue %33, %32[2] : !llvm.struct<(ptr, ptr, i64)> 
    %35 = llvm.extractvalue %27[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %36 = llvm.extractvalue %27[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %37 = llvm.extractvalue %27[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %38 = llvm.extractvalue %27[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = builtin.unrealized_conversion_cast %38 : i64 to index
    %40 = llvm.extractvalue %27[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %41 = llvm.extractvalue %27[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.extractvalue %27[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %43 = llvm.mul %0, %42 overflow<nsw, nuw> : i64
    %44 = llvm.add %43, %0 overflow<nsw, nuw> : i64
    %45 = llvm.getelementptr inbounds|nuw %41[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %arg0, %45 : f32, !llvm.ptr
    %46 = llvm.extractvalue %27[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %47 = llvm.extractvalue %27[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %48 = llvm.mul %0, %47 overflow<nsw, nuw> : i64
    %49 = llvm.add %48, %0 overflow<nsw, nuw> : i64
    %50 = llvm.getelementptr inbounds|nuw %46[%49] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %51 = llvm.load %50 : !llvm.ptr -> f32
    return %51, %39 : f32, index
  }
}

// -----
module {
  func.func private @spaces(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<*xf32>) -> (memref<?xf32, 1>, memref<*xf32, 1>, index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg1 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %5 ["separate_storage"(%3, %4 : !llvm.ptr, !llvm.ptr)] : i1
    %6 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %11 = llvm.addrspacecast %6 : !llvm.ptr to !llvm.ptr<1>
    %12 = llvm.addrspacecast %7 : !llvm.ptr to !llvm.ptr<1>
    %13 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %14 = llvm.insertvalue %11, %13[0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.insertvalue %12, %14[1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %16 = llvm.insertvalue %8, %15[2] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.insertvalue %9, %16[3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.insertvalue %10, %17[4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> to memref<?xf32, 1>
    %20 = llvm.extractvalue %0[0] : !llvm.struct<(i64, ptr)> 
    %21 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %22 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %23 = llvm.insertvalue %20, %22[0] : !llvm.struct<(i64, ptr)> 
    %24 = llvm.mlir.constant(1 : index) : i64
    %25 = llvm.mlir.constant(2 : index) : i64
    %26 = llvm.mlir.constant(8 : index) : i64
    %27 = llvm.mlir.constant(8 : index) : i64
    %28 = llvm.mul %25, %27 : i64
    %29 = llvm.extractvalue %23[0] : !llvm.struct<(i64, ptr)> 
    %30 = llvm.mul %25, %29 : i64
    %31 = llvm.add %30, %24 : i64
    %32 = llvm.mul %31, %26 : i64
    %33 = llvm.add %28, %32 : i64
    %34 = llvm.alloca %33 x i8 : (i64) -> !llvm.ptr
    %35 = llvm.insertvalue %34, %23[1] : !llvm.struct<(i64, ptr)> 
    %36 = builtin.unrealized_conversion_cast %35 : !llvm.struct<(i64, ptr)> to memref<*xf32, 1>
    %37 = llvm.load %21 : !llvm.ptr -> !llvm.ptr
    %38 = llvm.getelementptr %21[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %39 = llvm.load %38 : !llvm.ptr -> !llvm.ptr
    %40 = llvm.addrspacecast %37 : !llvm.ptr to !llvm.ptr<1>
    %41 = llvm.addrspacecast %39 : !llvm.ptr to !llvm.ptr<1>
    llvm.store %40, %34 : !llvm.ptr<1>, !llvm.ptr
    %42 = llvm.getelementptr %34[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    llvm.store %41, %42 : !llvm.ptr<1>, !llvm.ptr
    %43 = llvm.getelementptr %21[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %44 = llvm.getelementptr %34[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    %45 = llvm.mlir.constant(16 : index) : i64
    %46 = llvm.sub %33, %45 : i64
    "llvm.intr.memcpy"(%44, %43, %46) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %47 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %48 = llvm.getelementptr %47[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %49 = llvm.load %48 : !llvm.ptr -> !llvm.ptr
    %50 = llvm.ptrtoint %49 : !llvm.ptr to i64
    %51 = builtin.unrealized_conversion_cast %50 : i64 to index
    return %19, %36, %51 : memref<?xf32, 1>, memref<*xf32, 1>, index
  }
}

