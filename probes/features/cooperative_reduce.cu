// cooperative_groups::reduce on a tile.
// vendors: NVIDIA
#include "../support/groups.h"
#include <cooperative_groups/reduce.h>

__device__ inline bool probe(int *) {
  namespace cg = ::cooperative_groups;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  const int rank = tile.thread_rank();
  return cg::reduce(tile, rank, cg::plus<int>()) == 16 * 15 / 2;
}
