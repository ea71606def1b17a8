module {
  llvm.func @personality(...) -> i32
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @may_throw(i32) -> i32
  llvm.func @aggregates(%arg0: !llvm.struct<(i32, array<2 x f32>)>, %arg1: !llvm.ptr, %arg2: !llvm.struct<"node", (ptr, i32)>) {
    %0 = llvm.extractvalue %arg0[1, 0] : !llvm.struct<(i32, array<2 x f32>)> 
    %1 = llvm.insertvalue %0, %arg0[1, 1] : !llvm.struct<(i32, array<2 x f32>)> 
    %2 = llvm.freeze %0 : f32
    %3 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    %4 = llvm.inttoptr %3 : i64 to !llvm.ptr
    %5 = llvm.inttoptr %3 dereferenceable<bytes = 4> : i64 to !llvm.ptr
    %6 = llvm.addrspacecast %4 : !llvm.ptr to !llvm.ptr<1>
    %7 = llvm.mlir.none : !llvm.token
    %8 = llvm.va_arg %arg1 : (!llvm.ptr) -> i32
    %9 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"hidden", opaque>
    %10 = llvm.load %arg1 dereferenceable<bytes = 8, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    llvm.return
  }
  llvm.func @atomics(%arg0: !llvm.ptr, %arg1: i32, %arg2: f32) {
    %0 = llvm.atomicrmw add %arg0, %arg1 monotonic : !llvm.ptr, i32
    %1 = llvm.atomicrmw volatile _and %arg0, %arg1 syncscope("agent") acq_rel {alignment = 4 : i64} : !llvm.ptr, i32
    %2 = llvm.atomicrmw fmaximum %arg0, %arg2 seq_cst : !llvm.ptr, f32
    %3 = llvm.cmpxchg weak volatile %arg0, %arg1, %0 acq_rel monotonic : !llvm.ptr, i32
    llvm.fence syncscope("agent") release
    llvm.return
  }
  llvm.func @calls(%arg0: !llvm.ptr, %arg1: i32, %arg2: vector<4xf32>) {
    %0 = llvm.call %arg0(%arg1) : !llvm.ptr, (i32) -> i32
    llvm.call fastcc tail %arg0() : !llvm.ptr, () -> ()
    %1 = llvm.call %arg0(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, i32) -> i32
    %2 = llvm.call @may_throw(%arg1) ["deopt"(%arg1, %arg0 : i32, !llvm.ptr), "cold"()] : (i32 {llvm.noundef}) -> i32
    %3 = llvm.call_intrinsic "llvm.fma.v4f32"(%arg2, %arg2, %arg2) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    llvm.call_intrinsic "llvm.donothing"() {fastmathFlags = #llvm.fastmath<nnan>} : () -> ()
    %4 = llvm.inline_asm "bswap $0", "=r,r" %arg1 : (i32) -> i32
    llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [] "nop", ""  : () -> ()
    llvm.return
  }
  llvm.func @exceptions(%arg0: i32, %arg1: !llvm.ptr) -> i32 attributes {personality = @personality} {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.invoke @may_throw(%arg0) to ^bb1(%arg0 : i32) unwind ^bb3 : (i32) -> i32
  ^bb1(%2: i32):  // pred: ^bb0
    llvm.invoke %arg1() to ^bb2 unwind ^bb3 : !llvm.ptr, () -> ()
  ^bb2:  // pred: ^bb1
    llvm.return %2 : i32
  ^bb3:  // 2 preds: ^bb0, ^bb1
    %3 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.resume %3 : !llvm.struct<(ptr, i32)>
  }
  llvm.func @jumps(%arg0: i32) {
    %0 = llvm.blockaddress <function = @jumps, tag = <id = 1>> : !llvm.ptr
    llvm.switch %arg0 : i32, ^bb1(%arg0 : i32) [
      -1: ^bb2,
      7: ^bb1(%arg0 : i32)
    ]
  ^bb1(%1: i32):  // 3 preds: ^bb0, ^bb0, ^bb2
    llvm.switch %1 : i32, ^bb2 [
    ]
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
    llvm.blocktag <id = 1>
    llvm.indirectbr %0 : !llvm.ptr, [
    ^bb1(%arg0 : i32),
    ^bb2
    ]
  }
}

