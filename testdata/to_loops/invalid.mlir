// RUN: pyopt %s --split-input-file --verify-diagnostics --scf-forall-to-parallel --convert-scf-to-cf
func.func @in_one_block(%c: i1) {
  affine.for %i = 0 to 2 {
    // expected-error @below {{the 'affine.for' around it may hold only one block}}
    scf.if %c {
    }
  }
  return
}

// -----

func.func @shares_a_tensor(%x: tensor<2xi32>) -> tensor<2xi32> {
  // expected-error @below {{only fully bufferized scf.forall ops can be lowered to scf.parallel}}
  %y = scf.forall (%i) in (2) shared_outs(%shared = %x) -> tensor<2xi32> {
    scf.forall.in_parallel {
    }
  }
  return %y : tensor<2xi32>
}
