// Cooperative groups: thread blocks and their tiles.
// vendors: NVIDIA AMD
#include "../support/groups.h"

__device__ inline bool probe(int *) {
  namespace cg = ::cooperative_groups;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  const int index = threadIdx.x;
  return tile.shfl(index, 3) == index / 16 * 16 + 3;
}
