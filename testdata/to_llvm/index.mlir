// RUN: pyopt %s --convert-index-to-llvm
func.func @arithmetic(%x: index, %y: index) -> (index, i1, i8, index) {
  %two = index.constant 2
  %product = index.mul %x, %two
  %less = index.cmp ult(%product, %y)
  %narrow = index.casts %product : index to i8
  %bits = index.sizeof
  return %product, %less, %narrow, %bits : index, i1, i8, index
}

// The least index has no negation, so the quotient is not made from one.
func.func @divides_the_least(%x: index, %y: index) -> (index, index) {
  %least = index.constant -9223372036854775808
  %four = index.constant 4
  %divisor = index.maxs %x, %four
  %up = index.ceildivs %least, %divisor
  %down = index.floordivs %x, %y
  return %up, %down : index, index
}
