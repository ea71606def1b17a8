// RUN: pyopt %s --sccp
// MAY-BE-INCONCLUSIVE: that the results are constants is what the pass finds
// EVAL: @through_loop(5) == 1
// EVAL: @through_blocks(9) == 2
// EVAL: @through_calls(3) == 45
// EVAL: @may_not_run(0) == 1
// EVAL: @switches() == 30
// EVAL: @signed_zeros(false) == -0.0

// The loop keeps its 1 only because the branch that would change it is not taken while it is 1.
func.func @through_loop(%n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%x = %one) -> i32 {
    %is_one = arith.cmpi eq, %x, %one : i32
    %next = scf.if %is_one -> i32 {
      %square = arith.muli %x, %x : i32
      scf.yield %square : i32
    } else {
      %count = arith.index_cast %i : index to i32
      scf.yield %count : i32
    }
    scf.yield %next : i32
  }
  return %last : i32
}

func.func @through_blocks(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^test(%one, %one : i32, i32)
^test(%x: i32, %count: i32):
  %goes_on = arith.cmpi slt, %count, %n : i32
  cf.cond_br %goes_on, ^step, ^end
^step:
  %more = arith.addi %count, %x : i32
  cf.br ^test(%x, %more : i32, i32)
^end:
  %twice = arith.addi %x, %x : i32
  return %twice : i32
}

func.func private @scale(%x: i32, %factor: i32) -> (i32, i32) {
  %scaled = arith.muli %x, %factor : i32
  %square = arith.muli %factor, %factor : i32
  return %scaled, %square : i32, i32
}

func.func @through_calls(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %a, %nine = call @scale(%x, %three) : (i32, i32) -> (i32, i32)
  %b, %_ = call @scale(%a, %three) : (i32, i32) -> (i32, i32)
  %eighteen = arith.addi %nine, %nine : i32
  %sum = arith.addi %b, %eighteen : i32
  return %sum : i32
}

func.func @may_not_run(%n: index) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %unknown = affine.for %i = 0 to %n iter_args(%x = %one) -> i32 {
    affine.yield %two : i32
  }
  %never = affine.for %i = 0 to 0 iter_args(%x = %one) -> i32 {
    affine.yield %two : i32
  }
  %product = arith.muli %unknown, %never : i32
  return %product : i32
}

func.func @switches() -> i32 {
  %flag = arith.constant -1 : i8
  %case = arith.constant 4 : index
  %ten = arith.constant 10 : i32
  %twenty = arith.constant 20 : i32
  %false = arith.constant false
  cf.switch %flag : i8, [default: ^join(%twenty : i32), 255: ^join(%ten : i32)]
^join(%x: i32):
  %y = scf.index_switch %case -> i32
  case 3 { scf.yield %x : i32 }
  case 4 { scf.yield %twenty : i32 }
  default { scf.yield %x : i32 }
  %z = scf.while (%a = %y) : (i32) -> i32 {
    scf.condition(%false) %a : i32
  } do {
  ^bb0(%b: i32):
    scf.yield %ten : i32
  }
  %sum = arith.addi %x, %z : i32
  return %sum : i32
}

func.func @signed_zeros(%c: i1) -> f32 {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  cf.cond_br %c, ^join(%plus : f32), ^join(%minus : f32)
^join(%x: f32):
  return %x : f32
}

func.func @from_the_type(%buffer: memref<?x4xf32>) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %buffer
    : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %area = arith.muli %sizes#1, %strides#0 : index
  return %sizes#0, %area : index, index
}
