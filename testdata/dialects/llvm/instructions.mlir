// RUN: pyopt %s
// NO-RESULTS: it shows syntax, and its functions have no meaning
llvm.func @personality(...) -> i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @may_throw(i32) -> i32

llvm.func @aggregates(%pair: !llvm.struct<(i32, array<2 x f32>)>, %p: !llvm.ptr, %list: !llvm.struct<"node", (ptr, i32)>) {
  %0 = llvm.extractvalue %pair[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.insertvalue %0, %pair[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
  %2 = llvm.freeze %0 : f32
  %3 = llvm.ptrtoint %p : !llvm.ptr to i64
  %4 = llvm.inttoptr %3 : i64 to !llvm.ptr
  %5 = llvm.inttoptr %3 dereferenceable<bytes = 4> : i64 to !llvm.ptr
  %6 = llvm.addrspacecast %4 : !llvm.ptr to !llvm.ptr<1>
  %7 = llvm.mlir.none : !llvm.token
  %8 = llvm.va_arg %p : (!llvm.ptr) -> i32
  %9 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"hidden", opaque>
  %10 = llvm.load %p dereferenceable<bytes = 8, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
  llvm.return
}

llvm.func @atomics(%p: !llvm.ptr, %x: i32, %f: f32) {
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, i32
  %1 = llvm.atomicrmw volatile _and %p, %x syncscope("agent") acq_rel {alignment = 4 : i64} : !llvm.ptr, i32
  %2 = llvm.atomicrmw fmaximum %p, %f seq_cst : !llvm.ptr, f32
  %3 = llvm.cmpxchg weak volatile %p, %x, %0 acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("agent") release
  llvm.return
}

llvm.func @calls(%p: !llvm.ptr, %x: i32, %v: vector<4xf32>) {
  %0 = llvm.call %p(%x) : !llvm.ptr, (i32) -> i32
  llvm.call fastcc tail %p() : !llvm.ptr, () -> ()
  %1 = llvm.call %p(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, i32) -> i32
  %2 = llvm.call @may_throw(%x) ["deopt"(%x, %p : i32, !llvm.ptr), "cold"()] : (i32 {llvm.noundef}) -> i32
  %3 = llvm.call_intrinsic "llvm.fma.v4f32"(%v, %v, %v) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.call_intrinsic "llvm.donothing"() {fastmathFlags = #llvm.fastmath<nnan>} : () -> ()
  %4 = llvm.inline_asm "bswap $0", "=r,r" %x : (i32) -> i32
  llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [] "nop", "" : () -> ()
  llvm.return
}

llvm.func @exceptions(%x: i32, %p: !llvm.ptr) -> i32 attributes {personality = @personality} {
  %null = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.invoke @may_throw(%x) to ^fine(%x : i32) unwind ^caught : (i32) -> i32
^fine(%y: i32):
  llvm.invoke %p() to ^done unwind ^caught : !llvm.ptr, () -> ()
^done:
  llvm.return %y : i32
^caught:
  %1 = llvm.landingpad cleanup (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}

llvm.func @jumps(%x: i32) {
  %p = llvm.blockaddress <function = @jumps, tag = <id = 1>> : !llvm.ptr
  llvm.switch %x : i32, ^one(%x : i32) [
    -1: ^two,
    7: ^one(%x : i32)
  ]
^one(%y: i32):
  llvm.switch %y : i32, ^two []
^two:
  llvm.blocktag <id = 1>
  llvm.indirectbr %p : !llvm.ptr, [^one(%x : i32), ^two]
}
