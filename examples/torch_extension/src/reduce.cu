// Built for the architectures that can sum over a warp in one instruction.
#include "kernels.hpp"

namespace warp_sum {

static __global__ void sum_by_warp(const int *values, long long count, int *total) {
  const int sum = __reduce_add_sync(~0U, sum_of_this_thread(values, count));
  if (threadIdx.x % warpSize == 0)
    atomicAdd(total, sum);
}

void launch_reduce(const int *values, long long count, int *total, cudaStream_t stream) {
  sum_by_warp<<<blocks, threads, 0, stream>>>(values, count, total);
}

} // namespace warp_sum
