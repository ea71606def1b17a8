; What compiled code calls too often to go through Python. `@own.NAME` is linked as NAME, and `@libc.NAME` is the real one.

; Every block of the heap is on a ring, so that all that a call has left can be freed. Its header lies just before it:
; the previous header, the next, the start of the allocation, the size, and a seal that tells it from the C library's own.
%header = type { ptr, ptr, ptr, i64, i64 }

@ring = internal global %header { ptr @ring, ptr @ring, ptr null, i64 0, i64 0 }

declare ptr @libc.malloc(i64)
declare ptr @libc.realloc(ptr, i64)
declare void @libc.free(ptr)

define ptr @own.aligned_alloc(i64 %wanted, i64 %size) {
  %alignment = call i64 @llvm.umax.i64(i64 %wanted, i64 64)
  %spare = add i64 %alignment, 40
  %total = call i64 @llvm.uadd.sat.i64(i64 %size, i64 %spare)
  %start = call ptr @libc.malloc(i64 %total)
  %failed = icmp eq ptr %start, null
  br i1 %failed, label %none, label %link
none:
  ret ptr null
link:
  %last = getelementptr i8, ptr %start, i64 %spare
  %mask = sub i64 0, %alignment
  %block = call ptr @llvm.ptrmask.p0.i64(ptr %last, i64 %mask)
  %header = getelementptr %header, ptr %block, i64 -1
  %previous = load ptr, ptr @ring
  %seal = call i64 @seal(ptr %block)
  %with.previous = insertvalue %header poison, ptr %previous, 0
  %with.next = insertvalue %header %with.previous, ptr @ring, 1
  %with.start = insertvalue %header %with.next, ptr %start, 2
  %with.size = insertvalue %header %with.start, i64 %size, 3
  %fields = insertvalue %header %with.size, i64 %seal, 4
  store %header %fields, ptr %header
  call void @join(ptr %previous, ptr %header)
  call void @join(ptr %header, ptr @ring)
  ret ptr %block
}

define ptr @own.malloc(i64 %size) {
  %block = call ptr @own.aligned_alloc(i64 1, i64 %size)
  ret ptr %block
}

define ptr @own.calloc(i64 %count, i64 %each) {
  %size = call i64 @llvm.umul.fix.sat.i64(i64 %count, i64 %each, i32 0)
  %block = call ptr @own.malloc(i64 %size)
  %failed = icmp eq ptr %block, null
  %cleared = select i1 %failed, i64 0, i64 %size
  call void @llvm.memset.p0.i64(ptr %block, i8 0, i64 %cleared, i1 false)
  ret ptr %block
}

define ptr @own.realloc(ptr %old, i64 %size) {
  %is.own = call i1 @is.sealed(ptr %old)
  br i1 %is.own, label %allocate, label %foreign
foreign:
  %resized = call ptr @libc.realloc(ptr %old, i64 %size)
  ret ptr %resized
allocate:
  %new = call ptr @own.malloc(i64 %size)
  %failed = icmp eq ptr %new, null
  br i1 %failed, label %done, label %move
move:
  %field = getelementptr %header, ptr %old, i64 -1, i32 3
  %had = load i64, ptr %field
  %kept = call i64 @llvm.umin.i64(i64 %had, i64 %size)
  call void @llvm.memcpy.p0.p0.i64(ptr %new, ptr %old, i64 %kept, i1 false)
  call void @own.free(ptr %old)
  br label %done
done:
  ret ptr %new
}

define void @own.free(ptr %block) {
  %is.own = call i1 @is.sealed(ptr %block)
  br i1 %is.own, label %unlink, label %foreign
foreign:
  call void @libc.free(ptr %block)
  ret void
unlink:
  %header = getelementptr %header, ptr %block, i64 -1
  %fields = load %header, ptr %header
  %previous = extractvalue %header %fields, 0
  %next = extractvalue %header %fields, 1
  %start = extractvalue %header %fields, 2
  call void @join(ptr %previous, ptr %next)
  store %header zeroinitializer, ptr %header
  call void @libc.free(ptr %start)
  ret void
}

define void @own.free_all() {
  br label %look
look:
  %header = load ptr, ptr @ring
  %is.empty = icmp eq ptr %header, @ring
  br i1 %is.empty, label %done, label %free
free:
  %block = getelementptr %header, ptr %header, i64 1
  call void @own.free(ptr %block)
  br label %look
done:
  ret void
}

define internal void @join(ptr %first, ptr %second) {
  %next = getelementptr %header, ptr %first, i64 0, i32 1
  store ptr %second, ptr %next
  store ptr %first, ptr %second
  ret void
}

define internal i64 @seal(ptr %block) {
  %address = ptrtoint ptr %block to i64
  %seal = xor i64 %address, -1
  ret i64 %seal
}

define internal i1 @is.sealed(ptr %block) {
  %is.null = icmp eq ptr %block, null
  br i1 %is.null, label %no, label %look
no:
  ret i1 false
look:
  %field = getelementptr i64, ptr %block, i64 -1
  %found = load i64, ptr %field
  %seal = call i64 @seal(ptr %block)
  %is.sealed = icmp eq i64 %found, %seal
  ret i1 %is.sealed
}

; Older C libraries lack these.

define double @own.rsqrt(double %x) {
  %root = call double @llvm.sqrt.f64(double %x)
  %result = fdiv double 1.0, %root
  ret double %result
}

define float @own.rsqrtf(float %x) {
  %root = call float @llvm.sqrt.f32(float %x)
  %result = fdiv float 1.0, %root
  ret float %result
}

define bfloat @own.__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %half = add i32 %odd, 32767
  %sum = add i32 %bits, %half
  %nearest = lshr i32 %sum, 16
  %quiet = or i32 %high, 64
  %is.nan = fcmp uno float %x, 0.0
  %chosen = select i1 %is.nan, i32 %quiet, i32 %nearest
  %narrow = trunc i32 %chosen to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}

; By way of a float that is rounded to odd, so that the result is rounded only once.
define bfloat @own.__truncdfbf2(double %x) {
  %single = fptrunc double %x to float
  %back = fpext float %single to double
  %size = call double @llvm.fabs.f64(double %x)
  %rounded = call double @llvm.fabs.f64(double %back)
  %went.up = fcmp ogt double %rounded, %size
  %is.inexact = fcmp one double %rounded, %size
  %bits = bitcast float %single to i32
  %step = zext i1 %went.up to i32
  %sticky = zext i1 %is.inexact to i32
  %truncated = sub i32 %bits, %step
  %odd = or i32 %truncated, %sticky
  %float = bitcast i32 %odd to float
  %result = call bfloat @own.__truncsfbf2(float %float)
  ret bfloat %result
}
