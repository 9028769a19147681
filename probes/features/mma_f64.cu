// Tensor core mma.sync on doubles.
// vendors: NVIDIA
#include "../support/vectors.h"

__device__ inline bool probe(const double *zero) {
  double d[2] = {};
  asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%2}, {%0, %1};"
               : "+d"(d[0]), "+d"(d[1])
               : "d"(*zero + 1));
  return gpuprobe::all_equal(d, 4.0);
}
