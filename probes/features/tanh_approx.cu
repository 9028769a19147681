// The hardware's approximate hyperbolic tangent.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(const float *zero) {
  float result;
  asm("tanh.approx.f32 %0, %1;" : "=f"(result) : "f"(*zero + 1));
  return result > 0.76F && result < 0.763F;
}
