// RUN: pyopt %s
// NO-RESULTS: it shows syntax, and its functions have no meaning
llvm.comdat @groups {
  llvm.comdat_selector @one any
}
llvm.mlir.global internal constant @greeting("hi\0A\00")
llvm.mlir.global @counter(0 : i32) : i32
llvm.mlir.global external @outside() : i64
llvm.mlir.global weak hidden thread_local unnamed_addr @local(1.5 : f32) comdat(@groups::@one) {addr_space = 3 : i32, alignment = 8 : i64, dso_local, section = ".data"} : f32
llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global internal @pointer() : !llvm.ptr {
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias private unnamed_addr @other_name {dso_local} : i32 {
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @resolve() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @setup : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @resolve
llvm.func @setup() comdat(@groups::@one) attributes {frame_pointer = #llvm.framePointerKind<all>, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  llvm.return
}
llvm.func @scalable() vscale_range(1, 16)
llvm.mlir.global_ctors ctors = [@setup], priorities = [0 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@setup], priorities = [7 : i32], data = [#llvm.zero]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
