module {
  llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
  llvm.func @_mlir_memref_to_llvm_aligned_alloc(i32, i32) -> !llvm.ptr
  llvm.func @allocates(%arg0: i32) -> !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> attributes {llvm.emit_c_interface, sym_visibility = "private"} {
    %0 = llvm.mlir.constant(1 : index) : i32
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.getelementptr %1[%arg0] : (!llvm.ptr, i32) -> !llvm.ptr, f32
    %3 = llvm.ptrtoint %2 : !llvm.ptr to i32
    %4 = llvm.mlir.constant(16 : index) : i32
    %5 = llvm.mlir.constant(1 : index) : i32
    %6 = llvm.sub %4, %5 : i32
    %7 = llvm.add %3, %6 : i32
    %8 = llvm.urem %7, %4 : i32
    %9 = llvm.sub %7, %8 : i32
    %10 = llvm.call @_mlir_memref_to_llvm_aligned_alloc(%4, %9) : (i32, i32) -> !llvm.ptr
    %11 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
    %12 = llvm.insertvalue %10, %11[0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %13 = llvm.insertvalue %10, %12[1] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %14 = llvm.mlir.constant(0 : index) : i32
    %15 = llvm.insertvalue %14, %13[2] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %16 = llvm.insertvalue %arg0, %15[3, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %17 = llvm.insertvalue %0, %16[4, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %18 = llvm.mlir.constant(8 : index) : i32
    %19 = llvm.mlir.constant(1 : index) : i32
    %20 = llvm.mlir.zero : !llvm.ptr
    %21 = llvm.getelementptr %20[%18] : (!llvm.ptr, i32) -> !llvm.ptr, f32
    %22 = llvm.ptrtoint %21 : !llvm.ptr to i32
    %23 = llvm.mlir.constant(32 : index) : i32
    %24 = llvm.call @_mlir_memref_to_llvm_aligned_alloc(%23, %22) : (i32, i32) -> !llvm.ptr
    %25 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
    %26 = llvm.insertvalue %24, %25[0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %27 = llvm.insertvalue %24, %26[1] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %28 = llvm.mlir.constant(0 : index) : i32
    %29 = llvm.insertvalue %28, %27[2] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %30 = llvm.insertvalue %18, %29[3, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %31 = llvm.insertvalue %19, %30[4, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    %32 = llvm.extractvalue %31[0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)> 
    llvm.call @_mlir_memref_to_llvm_free(%32) : (!llvm.ptr) -> ()
    llvm.return %17 : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
  }
  llvm.func @_mlir_ciface_allocates(%arg0: !llvm.ptr, %arg1: i32) attributes {llvm.emit_c_interface, sym_visibility = "private"} {
    %0 = llvm.call @allocates(%arg1) : (i32) -> !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
    llvm.store %0, %arg0 : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>, !llvm.ptr
    llvm.return
  }
}

