// MFMA on floats of reduced precision, like TensorFloat-32.
// vendors: AMD
#include "../support/vectors.h"

// The builtin crashes clang on targets that have only other MFMAs; the assembler says no.
__device__ inline bool probe(const unsigned *zero) {
  gpuprobe::Vector<float, 4> d;
  asm volatile(GPUPROBE_WITH_WAITS("v_mfma_f32_16x16x8_xf32 %0, %1, %1, 0")
               : "=&v"(d)
               : "v"(gpuprobe::filled<int, 2>(*zero + gpuprobe::ones_tf32)));
  return gpuprobe::all_equal(d, 8.0F);
}
