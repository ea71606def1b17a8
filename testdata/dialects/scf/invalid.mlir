// RUN: pyopt %s --split-input-file --verify-diagnostics
func.func @yields_another_type(%n: index, %x: f32) {
  // expected-error @below {{expects the yielded values to have types [f32], but got [index]}}
  %0 = scf.for %i = %n to %n step %n iter_args(%acc = %x) -> f32 {
    scf.yield %i : index
  }
  return
}

// -----

func.func @value_without_else(%go: i1) {
  // expected-error @below {{must have an else block if defining values}}
  %0 = scf.if %go -> i1 {
    scf.yield %go : i1
  }
  return
}

// -----

func.func @while_without_condition() {
  // expected-error @below {{to terminate with 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @repeated_case(%n: index) {
  // expected-error @below {{duplicate case value}}
  scf.index_switch %n
  case 1 { scf.yield }
  case 1 { scf.yield }
  default { scf.yield }
  return
}

// -----

func.func @step_of_zero(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @writes_what_is_not_shared(%all: tensor<8xf32>) {
  %0 = scf.forall (%i) in (8) shared_outs(%out = %all) -> tensor<8xf32> {
    // expected-error @below {{write to a shared output}}
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %all into %all[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
    }
  }
  return
}
