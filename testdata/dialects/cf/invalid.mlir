// RUN: pyopt %s --split-input-file --verify-diagnostics
func.func @passes_too_little(%go: i1) {
  // expected-error @below {{expects the operands for successor #1 to have types [i1], but got []}}
  cf.cond_br %go, ^exit(%go : i1), ^exit
^exit(%unused: i1):
  return
}

// -----

func.func @one_weight(%go: i1) {
  // expected-error @below {{one branch weight for each successor}}
  cf.cond_br %go weights([1]), ^exit, ^exit
^exit:
  return
}
