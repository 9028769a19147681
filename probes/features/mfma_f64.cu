// MFMA on doubles.
// vendors: AMD
#include "../support/vectors.h"

// The builtin crashes clang on targets that have only other MFMAs; the assembler says no.
__device__ inline bool probe(const double *zero) {
  double d;
  asm volatile(GPUPROBE_WITH_WAITS("v_mfma_f64_4x4x4f64 %0, %1, %1, 0")
               : "=&v"(d)
               : "v"(*zero + 1));
  return d == 4;
}
