// RUN: pyopt %s --canonicalize
// EVAL: @gathers_constants(4) == 7
func.func @unknown(%x: index, %y: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %add = index.add %x, %y
  %sub = index.sub %x, %y
  %mul = index.mul %x, %y
  %divs = index.divs %x, %y
  %divu = index.divu %x, %y
  %ceildivs = index.ceildivs %x, %y
  %ceildivu = index.ceildivu %x, %y
  %floordivs = index.floordivs %x, %y
  %rems = index.rems %x, %y
  %remu = index.remu %x, %y
  %maxs = index.maxs %x, %y
  %maxu = index.maxu %x, %y
  %mins = index.mins %x, %y
  %minu = index.minu %x, %y
  %shl = index.shl %x, %y
  %shrs = index.shrs %x, %y
  %shru = index.shru %x, %y
  %and = index.and %x, %y
  %or = index.or %x, %y
  %xor = index.xor %x, %y
  return %add, %sub, %mul, %divs, %divu, %ceildivs, %ceildivu, %floordivs, %rems, %remu, %maxs, %maxu, %mins, %minu, %shl, %shrs, %shru, %and, %or, %xor
    : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

// The unsigned results depend on the width of an index, so not all fold.
func.func @negative() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %x = index.constant -7
  %y = index.constant 2
  %add = index.add %x, %y
  %sub = index.sub %x, %y
  %mul = index.mul %x, %y
  %divs = index.divs %x, %y
  %divu = index.divu %x, %y
  %ceildivs = index.ceildivs %x, %y
  %ceildivu = index.ceildivu %x, %y
  %floordivs = index.floordivs %x, %y
  %rems = index.rems %x, %y
  %remu = index.remu %x, %y
  %maxs = index.maxs %x, %y
  %maxu = index.maxu %x, %y
  %mins = index.mins %x, %y
  %minu = index.minu %x, %y
  %shl = index.shl %x, %y
  %shrs = index.shrs %x, %y
  %shru = index.shru %x, %y
  %and = index.and %x, %y
  %or = index.or %x, %y
  %xor = index.xor %x, %y
  return %add, %sub, %mul, %divs, %divu, %ceildivs, %ceildivu, %floordivs, %rems, %remu, %maxs, %maxu, %mins, %minu, %shl, %shrs, %shru, %and, %or, %xor
    : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

func.func @casts(%x: index, %n: i8) -> (i32, index, index, index, i64) {
  %0 = index.casts %x : index to i32
  %1 = index.castu %n : i8 to index
  %minus = arith.constant -1 : i8
  %2 = index.castu %minus : i8 to index
  %3 = index.sizeof
  %large = index.constant 4294967296
  %4 = index.casts %large : index to i64
  return %0, %1, %2, %3, %4 : i32, index, index, index, i64
}

func.func @gathers_constants(%x: index) -> index {
  %one = index.constant 1
  %two = index.constant 2
  %0 = index.add %one, %x
  %1 = index.add %0, %two
  return %1 : index
}

func.func @comparisons(%x: index, %y: index) -> (i1, i1, i1, i1, i1) {
  %zero = index.constant 0
  %one = index.constant 1
  %same = index.cmp sle(%x, %x)
  %at_least_one = index.maxs %x, %one
  %positive = index.cmp sgt(%at_least_one, %zero)
  %difference = index.sub %x, %y
  %equal = index.cmp eq(%difference, %zero)
  %may_wrap = index.cmp slt(%difference, %zero)
  %false = index.bool.constant false
  return %same, %positive, %equal, %may_wrap, %false : i1, i1, i1, i1, i1
}
