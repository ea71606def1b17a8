// RUN: pyopt %s --mem2reg
// EVAL: @as_other_types(1065353216) == 1.0
// EVAL: @in_part(513, 7) == 519
// EVAL: @filled(1) == 16843008
// EVAL: @copied(6) == 6
// EVAL: @keeps_padding(-1) == -1
// EVAL: @slot_in_a_slot(7) == 7
// EVAL: @stays(5) == 10
llvm.func @as_other_types(%x: i32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  %y = llvm.load %slot : !llvm.ptr -> f32
  %same = llvm.getelementptr %slot[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.intr.lifetime.end %same : !llvm.ptr
  llvm.return %y : f32
}

llvm.func @in_part(%x: i32, %low: i8) -> i16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.store %low, %slot : i8, !llvm.ptr
  %y = llvm.load %slot : !llvm.ptr -> i16
  llvm.return %y : i16
}

llvm.func @filled(%byte: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %ones = llvm.mlir.constant(-1 : i8) : i8
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%slot, %byte, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %x = llvm.load %slot : !llvm.ptr -> i32
  "llvm.intr.memset.inline"(%slot, %ones) <{isVolatile = false, len = 4 : i32}> : (!llvm.ptr, i8) -> ()
  %y = llvm.load %slot : !llvm.ptr -> i32
  %sum = llvm.add %x, %y : i32
  llvm.return %sum : i32
}

// The bytes in the middle are not aligned for an i32.
llvm.func @copied(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %first = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %second = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %third = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %bytes = llvm.alloca %one x !llvm.array<8 x i8> : (i32) -> !llvm.ptr
  %odd = llvm.getelementptr %bytes[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %first : i32, !llvm.ptr
  "llvm.intr.memcpy"(%second, %first, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy"(%odd, %second, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%third, %odd, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %y = llvm.load %third : !llvm.ptr -> i32
  llvm.return %y : i32
}

llvm.func @keeps_padding(%x: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %eight = llvm.mlir.constant(8 : i32) : i32
  %whole = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %padded = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  llvm.store volatile %x, %whole : i64, !llvm.ptr
  "llvm.intr.memcpy"(%padded, %whole, %eight) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %zero = llvm.mlir.constant(0 : i64) : i64
  llvm.store %zero, %whole : i64, !llvm.ptr
  "llvm.intr.memcpy"(%whole, %padded, %eight) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %y = llvm.load %whole : !llvm.ptr -> i64
  llvm.return %y : i64
}

llvm.func @stays(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %lanes = llvm.alloca %one x vector<2xi32> : (i32) -> !llvm.ptr
  %poison = llvm.mlir.poison : vector<2xi32>
  %zero = llvm.mlir.constant(0 : i32) : i32
  %half = llvm.insertelement %x, %poison[%zero : i32] : vector<2xi32>
  llvm.store %half, %lanes : vector<2xi32>, !llvm.ptr
  %a = llvm.load %lanes : !llvm.ptr -> i32
  %too_short = llvm.alloca %two x i16 : (i32) -> !llvm.ptr
  llvm.store %x, %too_short {alignment = 2} : i32, !llvm.ptr
  %b = llvm.load %too_short {alignment = 2} : !llvm.ptr -> i32
  %sum = llvm.add %a, %b : i32
  llvm.return %sum : i32
}

llvm.func @pointer_bits(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  %q = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  %y = llvm.load %q : !llvm.ptr -> i32
  llvm.return %y : i32
}

llvm.func @slot_in_a_slot(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %inner = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %outer = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %inner, %outer : !llvm.ptr, !llvm.ptr
  %alias = llvm.load %outer : !llvm.ptr -> !llvm.ptr
  llvm.store %x, %alias : i32, !llvm.ptr
  %y = llvm.load %inner : !llvm.ptr -> i32
  llvm.return %y : i32
}
