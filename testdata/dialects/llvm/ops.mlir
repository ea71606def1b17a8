// RUN: pyopt %s
llvm.func @declared(i32, !llvm.ptr<1> {llvm.align = 16 : i64}) -> f32
llvm.func @variadic(!llvm.ptr, ...) -> i32

llvm.func internal fastcc @integers(%a: i32, %b: i32) -> i32 attributes {dso_local, no_inline, sym_visibility = "private"} {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %0, %b overflow<nuw> : i32
  %2 = llvm.mul %1, %b : i32
  %3 = llvm.sdiv exact %2, %b : i32
  %4 = llvm.udiv %3, %b : i32
  %5 = llvm.srem %4, %b : i32
  %6 = llvm.urem %5, %b : i32
  %7 = llvm.and %6, %b : i32
  %8 = llvm.or disjoint %7, %b : i32
  %9 = llvm.xor %8, %b : i32
  %10 = llvm.shl %9, %b overflow<nsw> : i32
  %11 = llvm.lshr exact %10, %b : i32
  %12 = llvm.ashr %11, %b {note} : i32
  %13 = llvm.icmp "ult" %12, %b : i32
  %14 = llvm.select %13, %a, %b : i1, i32
  llvm.return %14 : i32
}

llvm.func hidden local_unnamed_addr @floats(%a: vector<4xf32>, %b: vector<4xf32>) -> (vector<4xi1> {llvm.noundef}) {
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<reassoc, nnan>} : vector<4xf32>
  %1 = llvm.fsub %0, %b {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %2 = llvm.fmul %1, %b {fastmathFlags = #llvm.fastmath<none>} : vector<4xf32>
  %3 = llvm.fdiv %2, %b : vector<4xf32>
  %4 = llvm.frem %3, %b : vector<4xf32>
  %5 = llvm.fneg %4 : vector<4xf32>
  %6 = llvm.fcmp "_true" %5, %b : vector<4xf32>
  %7 = llvm.fcmp "oge" %5, %b {fastmathFlags = #llvm.fastmath<nsz>} : vector<4xf32>
  llvm.return %7 : vector<4xi1>
}

llvm.func @casts(%a: i16) {
  %0 = llvm.sext %a : i16 to i32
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
  %2 = llvm.mlir.constant(2.5 : f32) : f32
  %3 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
  %4 = llvm.mlir.constant(7) : i64
  %5 = llvm.mlir.zero : !llvm.ptr
  %6 = llvm.mlir.undef : vector<2xf32>
  %7 = llvm.mlir.poison : !llvm.struct<(i32, ptr, array<2 x vector<4xf32>>)>
  %8 = llvm.mlir.poison : !llvm.struct<packed (i8, !llvm.ptr<3>)>
  %9 = llvm.mlir.constant(2.5) : f64
  llvm.return
}

llvm.func @memory(%n: i64, %p: !llvm.ptr) {
  %0 = llvm.alloca %n x f32 {alignment = 16 : i64} : (i64) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x !llvm.array<4 x ptr> : (i64) -> !llvm.ptr
  %2 = llvm.getelementptr %0[%n] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %3 = llvm.getelementptr inbounds %1[%n, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x ptr>
  %4 = llvm.getelementptr nusw|nuw %p[-1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %5 = llvm.getelementptr inbounds|nuw %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %6 = llvm.load %2 : !llvm.ptr -> f32
  %7 = llvm.load volatile %2 invariant {alignment = 4 : i64, nontemporal} : !llvm.ptr -> vector<2xf32>
  %8 = llvm.load %2 atomic syncscope("one") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %6, %4 : f32, !llvm.ptr
  llvm.store volatile %8, %4 atomic seq_cst {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}

llvm.func @elements(%v: vector<4xf32>, %s: vector<[2]xi8>, %i: i8) {
  %0 = llvm.extractelement %v[%i : i8] : vector<4xf32>
  %1 = llvm.insertelement %0, %v[%i : i8] : vector<4xf32>
  %2 = llvm.shufflevector %v, %1 [7, -1, 0] : vector<4xf32>
  %3 = llvm.shufflevector %s, %s [0, 0] {note} : vector<[2]xi8>
  llvm.return
}

llvm.func @control(%c: i1, %h: i16, %a: i32, %p: !llvm.ptr) -> i32 {
  %0 = llvm.call fastcc @integers(%a, %a) : (i32, i32) -> i32
  llvm.call tail @casts(%h) {no_unwind} : (i16) -> ()
  %1 = llvm.call @variadic(%p, %a) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.noundef}, i32) -> i32
  llvm.cond_br %c, ^then(%0 : i32), ^else
^then(%x: i32):
  llvm.return %x : i32
^else:
  llvm.cond_br %c weights([1, 9]), ^again, ^never
^again:
  llvm.br ^then(%a : i32)
^never:
  llvm.unreachable
}

llvm.func @matrices(%p: !llvm.ptr, %stride: i32) {
  %a = llvm.intr.matrix.column.major.load %p, <stride = %stride> {isVolatile = true, rows = 2 : i32, columns = 3 : i32} : vector<6xf32> from !llvm.ptr stride i32
  %t = llvm.intr.matrix.transpose %a {rows = 2 : i32, columns = 3 : i32} : vector<6xf32> into vector<6xf32>
  %c = llvm.intr.matrix.multiply %a, %t {lhs_rows = 2 : i32, lhs_columns = 3 : i32, rhs_columns = 2 : i32} : (vector<6xf32>, vector<6xf32>) -> vector<4xf32>
  llvm.intr.matrix.column.major.store %c, %p, <stride = %stride> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
  llvm.return
}
