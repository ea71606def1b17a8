// RUN: pyopt %s
func.func @floats(%x: f32, %y: f32, %n: i32) {
  %0 = math.absf %x : f32
  %1 = math.acos %x : f32
  %2 = math.acosh %x : f32
  %3 = math.asin %x : f32
  %4 = math.asinh %x : f32
  %5 = math.atan %x : f32
  %6 = math.atanh %x : f32
  %7 = math.cbrt %x : f32
  %8 = math.ceil %x : f32
  %9 = math.cos %x : f32
  %10 = math.cosh %x : f32
  %11 = math.erf %x : f32
  %12 = math.erfc %x : f32
  %13 = math.exp %x : f32
  %14 = math.exp2 %x : f32
  %15 = math.expm1 %x : f32
  %16 = math.floor %x : f32
  %17 = math.isfinite %x : f32
  %18 = math.isinf %x : f32
  %19 = math.isnan %x : f32
  %20 = math.isnormal %x : f32
  %21 = math.log %x : f32
  %22 = math.log10 %x : f32
  %23 = math.log1p %x : f32
  %24 = math.log2 %x : f32
  %25 = math.round %x : f32
  %26 = math.roundeven %x : f32
  %27 = math.rsqrt %x : f32
  %28 = math.sin %x : f32
  %29 = math.sinh %x : f32
  %30 = math.sqrt %x : f32
  %31 = math.tan %x : f32
  %32 = math.tanh %x : f32
  %33 = math.trunc %x : f32
  %34 = math.atan2 %x, %y : f32
  %35 = math.copysign %x, %y : f32
  %36 = math.powf %x, %y : f32
  %37 = math.fma %x, %y, %x fastmath<fast> : f32
  %38 = math.clampf %x to [%y, %y] : f32
  %39 = math.fpowi %x, %n : f32, i32
  %sin, %cos = math.sincos %x : f32
  return
}

func.func @integers(%n: vector<2xi32>) {
  %0 = math.absi %n : vector<2xi32>
  %1 = math.ctlz %n : vector<2xi32>
  %2 = math.ctpop %n : vector<2xi32>
  %3 = math.cttz %n : vector<2xi32>
  %4 = math.ipowi %n, %n : vector<2xi32>
  return
}
