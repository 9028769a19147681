// Hardware conversion of floats to bfloat16.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(const float *zero) {
  unsigned pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(*zero + 1), "f"(*zero + 2));
  return pair == 0x3F804000;
}
