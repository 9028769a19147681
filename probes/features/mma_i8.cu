// Tensor core mma.sync on 8-bit integers.
// vendors: NVIDIA
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  int d[2] = {};
  asm volatile("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%2}, {%2}, {%0, %1};"
               : "+r"(d[0]), "+r"(d[1])
               : "r"(*zero + gpuprobe::ones_i8));
  return gpuprobe::all_equal(d, 16);
}
