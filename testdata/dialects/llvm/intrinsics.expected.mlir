module {
  llvm.func @intrinsics(%arg0: f32, %arg1: i32, %arg2: i8, %arg3: i1, %arg4: !llvm.ptr, %arg5: vector<4xf32>, %arg6: vector<4xi32>, %arg7: vector<4xi1>, %arg8: vector<4x!llvm.ptr>, %arg9: vector<[4]xf32>) {
    %0 = llvm.intr.fabs(%arg0) : (f32) -> f32
    %1 = llvm.intr.ceil(%arg0) : (f32) -> f32
    %2 = llvm.intr.floor(%arg0) : (f32) -> f32
    %3 = llvm.intr.trunc(%arg0) : (f32) -> f32
    %4 = llvm.intr.round(%arg0) : (f32) -> f32
    %5 = llvm.intr.roundeven(%arg0) : (f32) -> f32
    %6 = llvm.intr.rint(%arg0) : (f32) -> f32
    %7 = llvm.intr.nearbyint(%arg0) : (f32) -> f32
    %8 = llvm.intr.sqrt(%arg0) : (f32) -> f32
    %9 = llvm.intr.exp(%arg0) : (f32) -> f32
    %10 = llvm.intr.exp2(%arg0) : (f32) -> f32
    %11 = llvm.intr.exp10(%arg0) : (f32) -> f32
    %12 = llvm.intr.log(%arg0) : (f32) -> f32
    %13 = llvm.intr.log2(%arg0) : (f32) -> f32
    %14 = llvm.intr.log10(%arg0) : (f32) -> f32
    %15 = llvm.intr.sin(%arg0) : (f32) -> f32
    %16 = llvm.intr.cos(%arg0) : (f32) -> f32
    %17 = llvm.intr.tan(%arg0) : (f32) -> f32
    %18 = llvm.intr.asin(%arg0) : (f32) -> f32
    %19 = llvm.intr.acos(%arg0) : (f32) -> f32
    %20 = llvm.intr.atan(%arg0) : (f32) -> f32
    %21 = llvm.intr.sinh(%arg0) : (f32) -> f32
    %22 = llvm.intr.cosh(%arg0) : (f32) -> f32
    %23 = llvm.intr.tanh(%arg0) : (f32) -> f32
    %24 = llvm.intr.atan2(%arg0, %arg0) : (f32, f32) -> f32
    %25 = llvm.intr.pow(%arg0, %arg0) : (f32, f32) -> f32
    %26 = llvm.intr.copysign(%arg0, %arg0) : (f32, f32) -> f32
    %27 = llvm.intr.maxnum(%arg0, %arg0) : (f32, f32) -> f32
    %28 = llvm.intr.minnum(%arg0, %arg0) : (f32, f32) -> f32
    %29 = llvm.intr.maximum(%arg0, %arg0) : (f32, f32) -> f32
    %30 = llvm.intr.minimum(%arg0, %arg0) : (f32, f32) -> f32
    %31 = llvm.intr.fma(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %32 = llvm.intr.fmuladd(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %33 = llvm.intr.ctpop(%arg1) : (i32) -> i32
    %34 = llvm.intr.bitreverse(%arg1) : (i32) -> i32
    %35 = llvm.intr.bswap(%arg1) : (i32) -> i32
    %36 = llvm.intr.smax(%arg1, %arg1) : (i32, i32) -> i32
    %37 = llvm.intr.smin(%arg1, %arg1) : (i32, i32) -> i32
    %38 = llvm.intr.umax(%arg1, %arg1) : (i32, i32) -> i32
    %39 = llvm.intr.umin(%arg1, %arg1) : (i32, i32) -> i32
    %40 = llvm.intr.sadd.sat(%arg1, %arg1) : (i32, i32) -> i32
    %41 = llvm.intr.uadd.sat(%arg1, %arg1) : (i32, i32) -> i32
    %42 = llvm.intr.ssub.sat(%arg1, %arg1) : (i32, i32) -> i32
    %43 = llvm.intr.usub.sat(%arg1, %arg1) : (i32, i32) -> i32
    %44 = llvm.intr.sshl.sat(%arg1, %arg1) : (i32, i32) -> i32
    %45 = llvm.intr.ushl.sat(%arg1, %arg1) : (i32, i32) -> i32
    %46 = llvm.intr.fshl(%arg1, %arg1, %arg1) : (i32, i32, i32) -> i32
    %47 = llvm.intr.fshr(%arg1, %arg1, %arg1) : (i32, i32, i32) -> i32
    %48 = llvm.intr.scmp(%arg1, %arg1) : (i32, i32) -> i32
    %49 = llvm.intr.ucmp(%arg1, %arg1) : (i32, i32) -> i32
    %50 = "llvm.intr.sadd.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %51 = "llvm.intr.uadd.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %52 = "llvm.intr.ssub.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %53 = "llvm.intr.usub.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %54 = "llvm.intr.smul.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %55 = "llvm.intr.umul.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %56 = "llvm.intr.vector.reduce.add"(%arg6) : (vector<4xi32>) -> i32
    %57 = "llvm.intr.vector.reduce.mul"(%arg6) : (vector<4xi32>) -> i32
    %58 = "llvm.intr.vector.reduce.and"(%arg6) : (vector<4xi32>) -> i32
    %59 = "llvm.intr.vector.reduce.or"(%arg6) : (vector<4xi32>) -> i32
    %60 = "llvm.intr.vector.reduce.xor"(%arg6) : (vector<4xi32>) -> i32
    %61 = "llvm.intr.vector.reduce.smax"(%arg6) : (vector<4xi32>) -> i32
    %62 = "llvm.intr.vector.reduce.smin"(%arg6) : (vector<4xi32>) -> i32
    %63 = "llvm.intr.vector.reduce.umax"(%arg6) : (vector<4xi32>) -> i32
    %64 = "llvm.intr.vector.reduce.umin"(%arg6) : (vector<4xi32>) -> i32
    %65 = llvm.intr.vector.reduce.fmax(%arg5) : (vector<4xf32>) -> f32
    %66 = llvm.intr.vector.reduce.fmin(%arg5) : (vector<4xf32>) -> f32
    %67 = llvm.intr.vector.reduce.fmaximum(%arg5) : (vector<4xf32>) -> f32
    %68 = llvm.intr.vector.reduce.fminimum(%arg5) : (vector<4xf32>) -> f32
    %69 = "llvm.intr.vector.reduce.fadd"(%arg0, %arg5) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    %70 = "llvm.intr.vector.reduce.fmul"(%arg0, %arg5) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    %71 = llvm.intr.lround(%arg0) : (f32) -> i64
    %72 = llvm.intr.llround(%arg0) : (f32) -> i64
    %73 = llvm.intr.lrint(%arg0) : (f32) -> i64
    %74 = llvm.intr.llrint(%arg0) : (f32) -> i64
    %75 = llvm.intr.powi(%arg5, %arg1) : (vector<4xf32>, i32) -> vector<4xf32>
    %76 = llvm.intr.ldexp(%arg0, %arg1) : (f32, i32) -> f32
    %77 = llvm.intr.frexp(%arg0) : (f32) -> !llvm.struct<(f32, i32)>
    %78 = llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
    %79 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
    %80 = "llvm.intr.abs"(%arg1) <{is_int_min_poison = false}> : (i32) -> i32
    %81 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
    %82 = "llvm.intr.cttz"(%arg1) <{is_zero_poison = true}> : (i32) -> i32
    %83 = llvm.intr.experimental.constrained.fpext %arg0 strict : f32 to f64
    %84 = llvm.intr.experimental.constrained.fptrunc %arg0 upward ignore : f32 to f16
    %85 = llvm.intr.experimental.constrained.sitofp %arg1 dynamic maytrap : i32 to f32
    %86 = llvm.intr.experimental.constrained.uitofp %arg1 tonearest ignore : i32 to f32
    %87 = "llvm.intr.vscale"() : () -> i64
    %88 = llvm.intr.stepvector : vector<[4]xi32>
    %89 = llvm.intr.get.active.lane.mask %arg1, %arg1 : i32, i32 to vector<[4]xi1>
    %90 = llvm.intr.vector.insert %arg5, %arg9[4] : vector<4xf32> into vector<[4]xf32>
    %91 = llvm.intr.vector.extract %arg9[0] : vector<4xf32> from vector<[4]xf32>
    %92 = "llvm.intr.vector.interleave2"(%arg9, %arg9) : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[8]xf32>
    %93 = "llvm.intr.vector.deinterleave2"(%arg9) : (vector<[4]xf32>) -> !llvm.struct<(vector<[2]xf32>, vector<[2]xf32>)>
    %94 = llvm.intr.masked.load %arg4, %arg7, %arg5 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %95 = llvm.intr.masked.gather %arg8, %arg7 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    %96 = "llvm.intr.masked.expandload"(%arg4, %arg7, %arg5) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %97 = llvm.intr.stacksave : !llvm.ptr
    %98 = llvm.intr.ptrmask %arg4, %arg1 : (!llvm.ptr, i32) -> !llvm.ptr
    %99 = "llvm.intr.threadlocal.address"(%arg4) : (!llvm.ptr) -> !llvm.ptr
    %100 = llvm.intr.expect %arg1, %arg1 : i32
    %101 = "llvm.intr.is.constant"(%arg1) : (i32) -> i1
    llvm.intr.masked.store %arg5, %arg4, %arg7 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    llvm.intr.masked.scatter %arg5, %arg8, %arg7 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    "llvm.intr.masked.compressstore"(%arg5, %arg4, %arg7) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    "llvm.intr.memcpy"(%arg4, %arg4, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memmove"(%arg4, %arg4, %arg1) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy.inline"(%arg4, %arg4) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memset"(%arg4, %arg2, %arg1) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset.inline"(%arg4, %arg2) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
    "llvm.intr.prefetch"(%arg4) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.intr.stackrestore %arg4 : !llvm.ptr
    llvm.intr.lifetime.start %arg4 : !llvm.ptr
    llvm.intr.lifetime.end %arg4 : !llvm.ptr
    llvm.intr.vastart %arg4 : !llvm.ptr
    llvm.intr.vacopy %arg4 to %arg4 : !llvm.ptr, !llvm.ptr
    llvm.intr.vaend %arg4 : !llvm.ptr
    llvm.intr.assume %arg3 : i1
    llvm.intr.assume %arg3 ["align"(%arg4, %arg1 : !llvm.ptr, i32)] : i1
    llvm.intr.debugtrap
    llvm.intr.trap
    llvm.return
  }
}

