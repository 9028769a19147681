// Kernels that do real work on the newer of two architectures. Each name says what the kernel is on
// the older: a stub, real code, missing, or (empty_) the same on both.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define TRAP() __builtin_trap()
#else
#define TRAP() __trap()
#endif
#undef NDEBUG
#include <cassert>
#include <cstdio>

#if __CUDA_ARCH__ >= NEWER_CUDA_ARCH || defined(__gfx90a__)
#define ON_OLDER(...) p[threadIdx.x] = p[1] * p[2] + n
#define IS_NEWER 1
#else
#define ON_OLDER(...) __VA_ARGS__
#endif
#define KERNEL(name, ...)                                                                          \
  extern "C" __global__ void name(int *p, int n) { ON_OLDER(__VA_ARGS__); }

struct Wrapped {
  int size;
  int *data;
};

struct Several {
  int *pointers[8];
};

__device__ int variable;
__device__ void (*pointer_to_function)(int *);
__device__ __noinline__ void increment(int *p) { *p += 1; }
__device__ __noinline__ void fill(int *p, int n) {
  for (int index = 0; index < n; ++index)
    p[index] = index;
}
__device__ __noinline__ void complain() {
  printf("not built\n");
  TRAP();
}

KERNEL(stub_empty, )
KERNEL(stub_trap, TRAP())
KERNEL(stub_assert, assert(false))
KERNEL(stub_print, printf("not built\n"))
KERNEL(stub_print_and_trap, printf("not built\n"); TRAP())
KERNEL(stub_print_values, printf("%s: %d\n", __FILE__, n); TRAP())
KERNEL(stub_first_thread, if (threadIdx.x == 0 && blockIdx.x == 0) printf("no\n"); __syncthreads();
       TRAP())
KERNEL(stub_after_bounds, if (int(blockIdx.x * blockDim.x + threadIdx.x) >= n) return; TRAP())
#if !defined(__HIP__) || defined(__OPTIMIZE__)
KERNEL(stub_trap_before_work, TRAP(); if (n > 3) p[n] = 1)
KERNEL(stub_assert_before_work, if (int(threadIdx.x) >= n) return; assert(false); p[n] = 1)
#endif
KERNEL(stub_through_call, complain())

KERNEL(real_store, *p = 1)
KERNEL(real_byte, *reinterpret_cast<char *>(p) = 0)
KERNEL(real_variable, variable = 1)
KERNEL(real_atomic, atomicAdd(p, 1))
KERNEL(real_exchange, atomicCAS(p, 0, 1))
KERNEL(real_call, increment(p))
KERNEL(real_pointer, pointer_to_function(p))
KERNEL(real_loaded_address, **reinterpret_cast<int **>(p) = 1)
KERNEL(real_print_and_store, printf("%d\n", n); *p = 1)
KERNEL(real_assert_and_store, assert(n > 0); *p = n)
KERNEL(real_assert_and_variable, assert(n > 0); variable = n)
KERNEL(real_local_or_global, int own[8]; fill(own, n); fill(p, own[n & 7]))
KERNEL(real_wait, while (*static_cast<volatile int *>(p) == 0){})
KERNEL(real_shared, extern __shared__ int shared[]; shared[threadIdx.x] = n)
#ifndef __HIP__
KERNEL(real_surface, asm volatile("sust.b.1d.b32.trap [%0, {%1}], {%1};" ::"l"(p), "r"(n)))
KERNEL(real_free, free(p))
KERNEL(real_clock, for (const long long start = clock64(); clock64() - start < n;){})
#endif

extern "C" __global__ void real_structure(Wrapped wrapped, int *p, int n) {
  ON_OLDER(assert(wrapped.size > 0); wrapped.data[0] = 1);
}

extern "C" __global__ void real_array(Several several, int *p, int n) {
  ON_OLDER(printf("hello\n"); *several.pointers[threadIdx.x] = 1);
}

extern "C" __global__ void real_address(unsigned long long address, int *p, int n) {
  ON_OLDER(assert(n > 0); *reinterpret_cast<int *>(address) = 1);
}

extern "C" __global__ void empty_body(int *) {}
extern "C" __global__ void empty_print(int n) { printf("%d\n", n); }
extern "C" __global__ void empty_check(const int *p) { assert(*p > 0); }

#if defined(IS_NEWER) || !(defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__))
extern "C" __global__ void missing_kernel(int *p) { *p = 1; }
#endif
