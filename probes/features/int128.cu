// Arithmetic on __int128.
// vendors: NVIDIA AMD
// nvrtc options: --device-int128
#include "../support/probe.h"

__device__ inline bool probe(const unsigned long long *zero) {
  const unsigned __int128 factor = *zero + (1ULL << 40);
  return static_cast<unsigned long long>(factor * factor >> 64) == 1U << 16;
}
