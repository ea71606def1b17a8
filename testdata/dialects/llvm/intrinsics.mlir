// RUN: pyopt %s
// NO-RESULTS: it shows syntax, and its function has no meaning
llvm.func @intrinsics(%f: f32, %i: i32, %byte: i8, %c: i1, %p: !llvm.ptr, %v: vector<4xf32>, %ints: vector<4xi32>,
                      %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>, %long: vector<[4]xf32>) {
  %0 = llvm.intr.fabs(%f) : (f32) -> f32
  %1 = llvm.intr.ceil(%f) : (f32) -> f32
  %2 = llvm.intr.floor(%f) : (f32) -> f32
  %3 = llvm.intr.trunc(%f) : (f32) -> f32
  %4 = llvm.intr.round(%f) : (f32) -> f32
  %5 = llvm.intr.roundeven(%f) : (f32) -> f32
  %6 = llvm.intr.rint(%f) : (f32) -> f32
  %7 = llvm.intr.nearbyint(%f) : (f32) -> f32
  %8 = llvm.intr.sqrt(%f) : (f32) -> f32
  %9 = llvm.intr.exp(%f) : (f32) -> f32
  %10 = llvm.intr.exp2(%f) : (f32) -> f32
  %11 = llvm.intr.exp10(%f) : (f32) -> f32
  %12 = llvm.intr.log(%f) : (f32) -> f32
  %13 = llvm.intr.log2(%f) : (f32) -> f32
  %14 = llvm.intr.log10(%f) : (f32) -> f32
  %15 = llvm.intr.sin(%f) : (f32) -> f32
  %16 = llvm.intr.cos(%f) : (f32) -> f32
  %17 = llvm.intr.tan(%f) : (f32) -> f32
  %18 = llvm.intr.asin(%f) : (f32) -> f32
  %19 = llvm.intr.acos(%f) : (f32) -> f32
  %20 = llvm.intr.atan(%f) : (f32) -> f32
  %21 = llvm.intr.sinh(%f) : (f32) -> f32
  %22 = llvm.intr.cosh(%f) : (f32) -> f32
  %23 = llvm.intr.tanh(%f) : (f32) -> f32
  %24 = llvm.intr.atan2(%f, %f) : (f32, f32) -> f32
  %25 = llvm.intr.pow(%f, %f) : (f32, f32) -> f32
  %26 = llvm.intr.copysign(%f, %f) : (f32, f32) -> f32
  %27 = llvm.intr.maxnum(%f, %f) : (f32, f32) -> f32
  %28 = llvm.intr.minnum(%f, %f) : (f32, f32) -> f32
  %29 = llvm.intr.maximum(%f, %f) : (f32, f32) -> f32
  %30 = llvm.intr.minimum(%f, %f) : (f32, f32) -> f32
  %31 = llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  %32 = llvm.intr.fmuladd(%f, %f, %f) : (f32, f32, f32) -> f32
  %33 = llvm.intr.ctpop(%i) : (i32) -> i32
  %34 = llvm.intr.bitreverse(%i) : (i32) -> i32
  %35 = llvm.intr.bswap(%i) : (i32) -> i32
  %36 = llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  %37 = llvm.intr.smin(%i, %i) : (i32, i32) -> i32
  %38 = llvm.intr.umax(%i, %i) : (i32, i32) -> i32
  %39 = llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  %40 = llvm.intr.sadd.sat(%i, %i) : (i32, i32) -> i32
  %41 = llvm.intr.uadd.sat(%i, %i) : (i32, i32) -> i32
  %42 = llvm.intr.ssub.sat(%i, %i) : (i32, i32) -> i32
  %43 = llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  %44 = llvm.intr.sshl.sat(%i, %i) : (i32, i32) -> i32
  %45 = llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  %46 = llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  %47 = llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  %48 = llvm.intr.scmp(%i, %i) : (i32, i32) -> i32
  %49 = llvm.intr.ucmp(%i, %i) : (i32, i32) -> i32
  %50 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %51 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %52 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %53 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %54 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %55 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %56 = "llvm.intr.vector.reduce.add"(%ints) : (vector<4xi32>) -> i32
  %57 = "llvm.intr.vector.reduce.mul"(%ints) : (vector<4xi32>) -> i32
  %58 = "llvm.intr.vector.reduce.and"(%ints) : (vector<4xi32>) -> i32
  %59 = "llvm.intr.vector.reduce.or"(%ints) : (vector<4xi32>) -> i32
  %60 = "llvm.intr.vector.reduce.xor"(%ints) : (vector<4xi32>) -> i32
  %61 = "llvm.intr.vector.reduce.smax"(%ints) : (vector<4xi32>) -> i32
  %62 = "llvm.intr.vector.reduce.smin"(%ints) : (vector<4xi32>) -> i32
  %63 = "llvm.intr.vector.reduce.umax"(%ints) : (vector<4xi32>) -> i32
  %64 = "llvm.intr.vector.reduce.umin"(%ints) : (vector<4xi32>) -> i32
  %65 = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  %66 = llvm.intr.vector.reduce.fmin(%v) : (vector<4xf32>) -> f32
  %67 = llvm.intr.vector.reduce.fmaximum(%v) : (vector<4xf32>) -> f32
  %68 = llvm.intr.vector.reduce.fminimum(%v) : (vector<4xf32>) -> f32
  %69 = "llvm.intr.vector.reduce.fadd"(%f, %v) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
  %70 = "llvm.intr.vector.reduce.fmul"(%f, %v) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
  %71 = llvm.intr.lround(%f) : (f32) -> i64
  %72 = llvm.intr.llround(%f) : (f32) -> i64
  %73 = llvm.intr.lrint(%f) : (f32) -> i64
  %74 = llvm.intr.llrint(%f) : (f32) -> i64
  %75 = llvm.intr.powi(%v, %i) : (vector<4xf32>, i32) -> vector<4xf32>
  %76 = llvm.intr.ldexp(%f, %i) : (f32, i32) -> f32
  %77 = llvm.intr.frexp(%f) : (f32) -> !llvm.struct<(f32, i32)>
  %78 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %79 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  %80 = "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  %81 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %82 = "llvm.intr.cttz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %83 = llvm.intr.experimental.constrained.fpext %f strict : f32 to f64
  %84 = llvm.intr.experimental.constrained.fptrunc %f upward ignore : f32 to f16
  %85 = llvm.intr.experimental.constrained.sitofp %i dynamic maytrap : i32 to f32
  %86 = llvm.intr.experimental.constrained.uitofp %i tonearest ignore : i32 to f32
  %87 = "llvm.intr.vscale"() : () -> i64
  %88 = llvm.intr.stepvector : vector<[4]xi32>
  %89 = llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<[4]xi1>
  %90 = llvm.intr.vector.insert %v, %long[4] : vector<4xf32> into vector<[4]xf32>
  %91 = llvm.intr.vector.extract %long[0] : vector<4xf32> from vector<[4]xf32>
  %92 = "llvm.intr.vector.interleave2"(%long, %long) : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[8]xf32>
  %93 = "llvm.intr.vector.deinterleave2"(%long) : (vector<[4]xf32>) -> !llvm.struct<(vector<[2]xf32>, vector<[2]xf32>)>
  %94 = llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %95 = llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  %96 = "llvm.intr.masked.expandload"(%p, %m, %v) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %97 = llvm.intr.stacksave : !llvm.ptr
  %98 = llvm.intr.ptrmask %p, %i : (!llvm.ptr, i32) -> !llvm.ptr
  %99 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  %100 = llvm.intr.expect %i, %i : i32
  %101 = "llvm.intr.is.constant"(%i) : (i32) -> i1
  llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  llvm.intr.masked.scatter %v, %ps, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  "llvm.intr.masked.compressstore"(%v, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.memcpy"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%p, %byte, %i) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset.inline"(%p, %byte) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.intr.stackrestore %p : !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.intr.vastart %p : !llvm.ptr
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  llvm.intr.assume %c : i1
  llvm.intr.assume %c ["align"(%p, %i : !llvm.ptr, i32)] : i1
  llvm.intr.debugtrap
  llvm.intr.trap
  llvm.return
}
