// Exchanging values between rows of 16 lanes (v_permlanex16_b32).
// vendors: AMD
#include "../support/probe.h"

__device__ inline bool probe(int *) {
  const unsigned index = threadIdx.x;
  return __builtin_amdgcn_permlanex16(0U, index, 0x76543210, 0xFEDCBA98, false, false) ==
         (index ^ 16);
}
