// Integer reductions across a warp, such as __reduce_add_sync.
// vendors: NVIDIA AMD
#include "../support/warp.h"

__device__ inline bool probe(int *) {
  const unsigned size = gpuprobe::warp_size();
  return __reduce_add_sync(gpuprobe::all_lanes(), gpuprobe::lane()) == size * (size - 1) / 2;
}
