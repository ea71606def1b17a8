module {
  func.func @unknown(%arg0: index, %arg1: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
    %0 = index.add %arg0, %arg1
    %1 = index.sub %arg0, %arg1
    %2 = index.mul %arg0, %arg1
    %3 = index.divs %arg0, %arg1
    %4 = index.divu %arg0, %arg1
    %5 = index.ceildivs %arg0, %arg1
    %6 = index.ceildivu %arg0, %arg1
    %7 = index.floordivs %arg0, %arg1
    %8 = index.rems %arg0, %arg1
    %9 = index.remu %arg0, %arg1
    %10 = index.maxs %arg0, %arg1
    %11 = index.maxu %arg0, %arg1
    %12 = index.mins %arg0, %arg1
    %13 = index.minu %arg0, %arg1
    %14 = index.shl %arg0, %arg1
    %15 = index.shrs %arg0, %arg1
    %16 = index.shru %arg0, %arg1
    %17 = index.and %arg0, %arg1
    %18 = index.or %arg0, %arg1
    %19 = index.xor %arg0, %arg1
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
  }
  func.func @negative() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
    %idx0 = index.constant 0
    %idx-2 = index.constant -2
    %idx-28 = index.constant -28
    %idx1 = index.constant 1
    %idx-1 = index.constant -1
    %idx-4 = index.constant -4
    %idx-7 = index.constant -7
    %idx2 = index.constant 2
    %idx-5 = index.constant -5
    %idx-9 = index.constant -9
    %idx-14 = index.constant -14
    %idx-3 = index.constant -3
    %0 = index.divu %idx-7, %idx2
    %1 = index.ceildivu %idx-7, %idx2
    %2 = index.shru %idx-7, %idx2
    return %idx-5, %idx-9, %idx-14, %idx-3, %0, %idx-3, %1, %idx-4, %idx-1, %idx1, %idx2, %idx-7, %idx-7, %idx2, %idx-28, %idx-2, %2, %idx0, %idx-5, %idx-5 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
  }
  func.func @casts(%arg0: index, %arg1: i8) -> (i32, index, index, index, i64) {
    %idx255 = index.constant 255
    %idx4294967296 = index.constant 4294967296
    %0 = index.casts %arg0 : index to i32
    %1 = index.castu %arg1 : i8 to index
    %2 = index.sizeof
    %3 = index.casts %idx4294967296 : index to i64
    return %0, %1, %idx255, %2, %3 : i32, index, index, index, i64
  }
  func.func @gathers_constants(%arg0: index) -> index {
    %idx3 = index.constant 3
    %0 = index.add %arg0, %idx3
    return %0 : index
  }
  func.func @comparisons(%arg0: index, %arg1: index) -> (i1, i1, i1, i1, i1) {
    %false = index.bool.constant false
    %idx0 = index.constant 0
    %true = index.bool.constant true
    %0 = index.sub %arg0, %arg1
    %1 = index.cmp eq(%arg0, %arg1)
    %2 = index.cmp slt(%0, %idx0)
    return %true, %true, %1, %2, %false : i1, i1, i1, i1, i1
  }
}

