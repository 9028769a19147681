// MFMA on 8-bit floating point.
// vendors: AMD
#include "../support/vectors.h"

// The byte 0x40 is one in CDNA 3's encoding, and two in the OCP encoding of later parts.
__device__ inline bool probe(const long long *zero) {
  const long long bytes = *zero + 0x4040404040404040;
  gpuprobe::Vector<float, 4> d = {};
  d = __builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8(bytes, bytes, d, 0, 0, 0);
  const float element = __builtin_amdgcn_cvt_f32_fp8(0x40, 0);
  return gpuprobe::all_equal(d, 32 * element * element);
}
