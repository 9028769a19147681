// A thread's place in its warp, whatever the warp's size.
#pragma once

#include "probe.h"

namespace gpuprobe {

#if GPUPROBE_AMD
using LaneMask = unsigned long long;
#else
using LaneMask = unsigned;
#endif

__device__ inline unsigned warp_size() { return static_cast<int>(warpSize); }
__device__ inline unsigned lane() { return threadIdx.x % warp_size(); }
__device__ inline LaneMask all_lanes() {
  return ~LaneMask(0) >> (8 * sizeof(LaneMask) - warp_size());
}
__device__ inline LaneMask odd_lanes() { return all_lanes() / 3 * 2; }

} // namespace gpuprobe
