module {
  func.func @arithmetic(%arg0: index, %arg1: index) -> (index, i1, i8, index) {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mul %1, %2 : i64
    %4 = builtin.unrealized_conversion_cast %3 : i64 to index
    %5 = llvm.icmp "ult" %3, %0 : i64
    %6 = llvm.trunc %3 : i64 to i8
    %7 = llvm.mlir.constant(64 : i64) : i64
    %8 = builtin.unrealized_conversion_cast %7 : i64 to index
    return %4, %5, %6, %8 : index, i1, i8, index
  }
  func.func @divides_the_least(%arg0: index, %arg1: index) -> (index, index) {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %3 = llvm.mlir.constant(4 : i64) : i64
    %4 = llvm.intr.smax(%1, %3) : (i64, i64) -> i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.sdiv %2, %4 : i64
    %8 = llvm.mul %7, %4 : i64
    %9 = llvm.icmp "ne" %8, %2 : i64
    %10 = llvm.mlir.constant(true) : i1
    %11 = llvm.icmp "slt" %4, %5 : i64
    %12 = llvm.icmp "eq" %10, %11 : i1
    %13 = llvm.and %9, %12 : i1
    %14 = llvm.add %7, %6 : i64
    %15 = llvm.select %13, %14, %7 : i1, i64
    %16 = builtin.unrealized_conversion_cast %15 : i64 to index
    %17 = llvm.sdiv %1, %0 : i64
    %18 = llvm.mul %17, %0 : i64
    %19 = llvm.icmp "ne" %1, %18 : i64
    %20 = llvm.mlir.constant(0 : i64) : i64
    %21 = llvm.icmp "slt" %1, %20 : i64
    %22 = llvm.icmp "slt" %0, %20 : i64
    %23 = llvm.icmp "ne" %21, %22 : i1
    %24 = llvm.and %19, %23 : i1
    %25 = llvm.mlir.constant(-1 : i64) : i64
    %26 = llvm.add %17, %25 : i64
    %27 = llvm.select %24, %26, %17 : i1, i64
    %28 = builtin.unrealized_conversion_cast %27 : i64 to index
    return %16, %28 : index, index
  }
}

