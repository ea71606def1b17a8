// RUN: pyopt %s --split-input-file --convert-cf-to-llvm --convert-ub-to-llvm
func.func @branches(%n: index, %x: i32) -> index {
  %zero = arith.constant 0 : index
  %differs = arith.cmpi ne, %n, %zero : index
  cf.assert %differs, "zero"
  cf.assert %differs, "still zero"
  cf.cond_br %differs, ^choose(%n : index), ^never
^choose(%m: index):
  cf.switch %x : i32, [default: ^done(%m : index), -2: ^done(%zero : index), 99: ^poison]
^poison:
  %any = ub.poison : index
  cf.br ^done(%any : index)
^done(%result: index):
  return %result : index
^never:
  ub.unreachable
}

// -----

// A branch that stays passes the new types to a block that another has changed.
func.func private @mixed(%c: i1, %n: index, %t: tensor<f32>) {
  cf.cond_br %c, ^index(%n : index), ^tensor(%t : tensor<f32>)
^tensor(%u: tensor<f32>):
  cf.br ^index(%n : index)
^index(%m: index):
  return
}

// -----

// The body of an scf.if has room for one block.
func.func private @nested(%c: i1) {
  scf.if %c {
    cf.assert %c, "stays"
  }
  return
}
