// A hardware fused multiply-add on pairs of bfloat16.
// vendors: NVIDIA
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  unsigned twos;
  asm("fma.rn.bf16x2 %0, %1, %1, %1;" : "=r"(twos) : "r"(*zero + gpuprobe::ones_bf16));
  return twos == 0x40004000;
}
