// MFMA on bfloat16 at full rate (the 1k forms of CDNA 2 and later).
// vendors: AMD
#include "../support/vectors.h"

// The builtin crashes clang on targets that have only other MFMAs; the assembler says no.
__device__ inline bool probe(const unsigned *zero) {
  gpuprobe::Vector<float, 4> d;
  asm volatile(GPUPROBE_WITH_WAITS("v_mfma_f32_16x16x16bf16_1k %0, %1, %1, 0")
               : "=&v"(d)
               : "v"(gpuprobe::filled<int, 2>(*zero + gpuprobe::ones_bf16)));
  return gpuprobe::all_equal(d, 16.0F);
}
