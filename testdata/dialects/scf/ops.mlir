// RUN: pyopt %s
func.func @loops(%n: index, %k: i32, %x: f32, %go: i1) -> f32 {
  scf.for %i = %n to %n step %n {
  } {note}
  %sum = scf.for unsigned %i = %k to %k step %k iter_args(%acc = %x) -> f32 : i32 {
    %next = arith.addf %acc, %x : f32
    scf.yield %next : f32
  }
  %last:2 = scf.while (%acc = %sum) : (f32) -> (f32, i32) {
    scf.condition(%go) %acc, %k : f32, i32
  } do {
  ^bb0(%acc: f32, %unused: i32):
    scf.yield %acc : f32
  } attributes {note}
  return %last#0 : f32
}

func.func @conditionals(%n: index, %x: f32, %go: i1) -> f32 {
  scf.if %go {
  } else {
  }
  %a = scf.if %go -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  }
  scf.index_switch %n
  case -1 { scf.yield }
  default {}
  %b = scf.index_switch %n -> f32
  case 2 { scf.yield %a : f32 }
  default { scf.yield %x : f32 }
  %c = scf.execute_region -> f32 no_inline {
    cf.br ^exit
  ^exit:
    scf.yield %b : f32
  }
  return %c : f32
}

func.func @parallel(%n: index, %x: f32, %row: tensor<1xf32>, %all: tensor<8xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%left: f32, %right: f32):
      %both = arith.addf %left, %right : f32
      scf.reduce.return %both : f32
    }
  }
  scf.forall (%i, %j) = (1, 0) to (%n, 4) step (2, %n) {
  }
  %filled = scf.forall (%i) in (8) shared_outs(%out = %all) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
