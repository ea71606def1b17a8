module {
  llvm.func @declared(i32, !llvm.ptr<1> {llvm.align = 16 : i64}) -> f32
  llvm.func @variadic(!llvm.ptr, ...) -> i32
  llvm.func internal fastcc @integers(%arg0: i32, %arg1: i32) -> i32 attributes {dso_local, no_inline, sym_visibility = "private"} {
    %0 = llvm.add %arg0, %arg1 overflow<nsw, nuw> : i32
    %1 = llvm.sub %0, %arg1 overflow<nuw> : i32
    %2 = llvm.mul %1, %arg1 : i32
    %3 = llvm.sdiv exact %2, %arg1 : i32
    %4 = llvm.udiv %3, %arg1 : i32
    %5 = llvm.srem %4, %arg1 : i32
    %6 = llvm.urem %5, %arg1 : i32
    %7 = llvm.and %6, %arg1 : i32
    %8 = llvm.or disjoint %7, %arg1 : i32
    %9 = llvm.xor %8, %arg1 : i32
    %10 = llvm.shl %9, %arg1 overflow<nsw> : i32
    %11 = llvm.lshr exact %10, %arg1 : i32
    %12 = llvm.ashr %11, %arg1 {note} : i32
    %13 = llvm.icmp "ult" %12, %arg1 : i32
    %14 = llvm.select %13, %arg0, %arg1 : i1, i32
    llvm.return %14 : i32
  }
  llvm.func hidden local_unnamed_addr @floats(%arg0: vector<4xf32>, %arg1: vector<4xf32>) -> (vector<4xi1> {llvm.noundef}) {
    %0 = llvm.fadd %arg0, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : vector<4xf32>
    %1 = llvm.fsub %0, %arg1 {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
    %2 = llvm.fmul %1, %arg1 : vector<4xf32>
    %3 = llvm.fdiv %2, %arg1 : vector<4xf32>
    %4 = llvm.frem %3, %arg1 : vector<4xf32>
    %5 = llvm.fneg %4 : vector<4xf32>
    %6 = llvm.fcmp "_true" %5, %arg1 : vector<4xf32>
    %7 = llvm.fcmp "oge" %5, %arg1 {fastmathFlags = #llvm.fastmath<nsz>} : vector<4xf32>
    llvm.return %7 : vector<4xi1>
  }
  llvm.func @casts(%arg0: i16) {
    %0 = llvm.sext %arg0 : i16 to i32
    %1 = llvm.zext nneg %0 : i32 to i64
    %2 = llvm.trunc %1 overflow<nsw> : i64 to i8
    %3 = llvm.sitofp %2 : i8 to f16
    %4 = llvm.uitofp nneg %2 : i8 to f32
    %5 = llvm.fpext %3 : f16 to f64
    %6 = llvm.fptrunc %5 : f64 to bf16
    %7 = llvm.fptosi %6 : bf16 to i32
    %8 = llvm.fptoui %4 : f32 to i32
    %9 = llvm.bitcast %8 : i32 to vector<2xf16>
    llvm.return
  }
  llvm.func @constants() {
    %0 = llvm.mlir.constant(1 : index) : i64
    %1 = llvm.mlir.constant(true) : i1
    %2 = llvm.mlir.constant(2.500000e+00 : f32) : f32
    %3 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
    %4 = llvm.mlir.constant(7 : i64) : i64
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.mlir.undef : vector<2xf32>
    %7 = llvm.mlir.poison : !llvm.struct<(i32, ptr, array<2 x vector<4xf32>>)>
    %8 = llvm.mlir.poison : !llvm.struct<packed (i8, ptr<3>)>
    %9 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    llvm.return
  }
  llvm.func @memory(%arg0: i64, %arg1: !llvm.ptr) {
    %0 = llvm.alloca %arg0 x f32 {alignment = 16 : i64} : (i64) -> !llvm.ptr
    %1 = llvm.alloca inalloca %arg0 x !llvm.array<4 x ptr> : (i64) -> !llvm.ptr
    %2 = llvm.getelementptr %0[%arg0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %3 = llvm.getelementptr inbounds %1[%arg0, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x ptr>
    %4 = llvm.getelementptr nusw|nuw %arg1[-1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
    %5 = llvm.getelementptr inbounds|nuw %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i8
    %6 = llvm.load %2 : !llvm.ptr -> f32
    %7 = llvm.load volatile %2 invariant {alignment = 4 : i64, nontemporal} : !llvm.ptr -> vector<2xf32>
    %8 = llvm.load %2 atomic syncscope("one") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %6, %4 : f32, !llvm.ptr
    llvm.store volatile %8, %4 atomic seq_cst {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @elements(%arg0: vector<4xf32>, %arg1: vector<[2]xi8>, %arg2: i8) {
    %0 = llvm.extractelement %arg0[%arg2 : i8] : vector<4xf32>
    %1 = llvm.insertelement %0, %arg0[%arg2 : i8] : vector<4xf32>
    %2 = llvm.shufflevector %arg0, %1 [7, -1, 0] : vector<4xf32> 
    %3 = llvm.shufflevector %arg1, %arg1 [0, 0] {note} : vector<[2]xi8> 
    llvm.return
  }
  llvm.func @control(%arg0: i1, %arg1: i16, %arg2: i32, %arg3: !llvm.ptr) -> i32 {
    %0 = llvm.call fastcc @integers(%arg2, %arg2) : (i32, i32) -> i32
    llvm.call tail @casts(%arg1) {no_unwind} : (i16) -> ()
    %1 = llvm.call @variadic(%arg3, %arg2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.noundef}, i32) -> i32
    llvm.cond_br %arg0, ^bb1(%0 : i32), ^bb2
  ^bb1(%2: i32):  // 2 preds: ^bb0, ^bb3
    llvm.return %2 : i32
  ^bb2:  // pred: ^bb0
    llvm.cond_br %arg0 weights([1, 9]), ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    llvm.br ^bb1(%arg2 : i32)
  ^bb4:  // pred: ^bb2
    llvm.unreachable
  }
  llvm.func @matrices(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.intr.matrix.column.major.load %arg0, <stride = %arg1> {columns = 3 : i32, isVolatile = true, rows = 2 : i32} : vector<6xf32> from !llvm.ptr stride i32
    %1 = llvm.intr.matrix.transpose %0 {columns = 3 : i32, rows = 2 : i32} : vector<6xf32> into vector<6xf32>
    %2 = llvm.intr.matrix.multiply %0, %1 {lhs_columns = 3 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<6xf32>, vector<6xf32>) -> vector<4xf32>
    llvm.intr.matrix.column.major.store %2, %arg0, <stride = %arg1> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
    llvm.return
  }
}

