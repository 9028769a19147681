// MFMA on halves with 2:4 sparsity (v_smfmac).
// vendors: AMD
#include "../support/vectors.h"

// The builtin crashes clang on targets that have only other MFMAs; the assembler says no.
__device__ inline bool probe(const unsigned *zero) {
  const unsigned ones = *zero + gpuprobe::ones_f16, first_two_of_four = 0x44444444;
  gpuprobe::Vector<float, 4> d = {};
  asm volatile(GPUPROBE_WITH_WAITS("v_smfmac_f32_16x16x32_f16 %0, %1, %2, %3")
               : "+&v"(d)
               : "v"(gpuprobe::filled<int, 2>(ones)), "v"(gpuprobe::filled<int, 4>(ones)),
                 "v"(first_two_of_four));
  return gpuprobe::all_equal(d, 16.0F);
}
