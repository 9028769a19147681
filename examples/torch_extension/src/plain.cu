// Built for every selected architecture.
#include "kernels.hpp"

namespace warp_sum {

static __global__ void sum_by_thread(const int *values, long long count, int *total) {
  atomicAdd(total, sum_of_this_thread(values, count));
}

void launch_plain(const int *values, long long count, int *total, cudaStream_t stream) {
  sum_by_thread<<<blocks, threads, 0, stream>>>(values, count, total);
}

} // namespace warp_sum
