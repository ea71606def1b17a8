// RUN: pyopt %s --sccp --split-input-file
// EVAL: @public(2) == 2
// EVAL: @main(2) == 5
func.func @public(%x: i32) -> i32 {
  return %x : i32
}

func.func private @address_taken(%x: i32) -> i32 {
  return %x : i32
}

func.func private @called_from_c(%x: i32) -> i32 attributes {llvm.emit_c_interface} {
  return %x : i32
}

func.func @main(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %a = call @public(%one) : (i32) -> i32
  %b = call @address_taken(%a) : (i32) -> i32
  %c = call @address_taken(%one) : (i32) -> i32
  %d = call @called_from_c(%one) : (i32) -> i32
  %function = func.constant @address_taken : (i32) -> i32
  %e = func.call_indirect %function(%x) : (i32) -> i32
  %bc = arith.addi %b, %c : i32
  %de = arith.addi %d, %e : i32
  %sum = arith.addi %bc, %de : i32
  return %sum : i32
}

// -----

llvm.func weak @replaceable() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.return %one : i32
}

llvm.func @caller() -> i32 {
  %x = llvm.call @replaceable() : () -> i32
  llvm.return %x : i32
}

llvm.func @one() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.return %one : i32
}

llvm.func @must_return_the_call() -> i32 {
  %x = llvm.call musttail @one() : () -> i32
  llvm.return %x : i32
}
