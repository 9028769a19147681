// The warp votes that take no mask, such as __ballot.
// vendors: NVIDIA AMD
#include "../support/warp.h"

__device__ inline bool probe(int *) {
  return __ballot(gpuprobe::lane() % 2) == gpuprobe::odd_lanes();
}
