// A dot product of four bytes, each side signed or not (__builtin_amdgcn_sudot4).
// vendors: AMD
#include "../support/probe.h"

__device__ inline bool probe(const int *zero) {
  const int all_bits = *zero - 1;
  return __builtin_amdgcn_sudot4(true, all_bits, false, all_bits, 0, false) == 4 * -1 * 255;
}
