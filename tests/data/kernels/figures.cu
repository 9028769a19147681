// Kernels with many registers, spills, a stack, shared memory and launch bounds.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

// All of the values are needed until the end.
template <int count> __device__ __forceinline__ void keep_values(volatile float *p) {
  float values[count];
#pragma unroll
  for (int index = 0; index < count; ++index)
    values[index] = p[index];
#pragma unroll
  for (int index = 0; index < count; ++index)
    p[index] = values[count - 1 - index];
}

__device__ __noinline__ int recurse(int *p, int n) {
  volatile int own[4];
  own[n & 3] = n;
  return n < 2 ? 1 : own[p[n] & 3] * recurse(p, n - 1) + recurse(p, n - 2);
}

extern "C" {
__global__ void registers_70(float *p) { keep_values<70>(p); }
__global__ void registers_100(float *p) { keep_values<100>(p); }
__global__ void registers_170(float *p) { keep_values<170>(p); }
__global__ void __launch_bounds__(1024) spilling(float *p) { keep_values<140>(p); }
__global__ void __launch_bounds__(192) bounded(float *p) { *p = 1; }

__global__ void with_frame(int *p) {
  volatile int own[100];
  own[p[0]] = 1;
  p[0] = own[p[1]];
}

__global__ void with_shared(int *p) {
  __shared__ int shared[100];
  shared[p[threadIdx.x]] = 1;
  __syncthreads();
  p[0] = shared[p[1]];
}

__global__ void recursive(int *p) { *p = recurse(p, *p); }
}
