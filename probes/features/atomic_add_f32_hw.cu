// A hardware atomic add on a float in global memory that returns the old value.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(float *sum) {
  return __builtin_amdgcn_global_atomic_fadd_f32(gpuprobe::in_global(sum), 1.0F) <
         gpuprobe::threads;
}

__device__ inline bool check(const float *sum) { return *sum == gpuprobe::threads; }
