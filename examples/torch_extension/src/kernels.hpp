// Each function launches a kernel that adds the values to *total. Torch's headers stay out of the
// CUDA sources, which would take minutes to compile with them.
#pragma once

#include <cuda_runtime.h>

namespace warp_sum {

constexpr unsigned blocks = 64, threads = 256;

void launch_plain(const int *values, long long count, int *total, cudaStream_t stream);
void launch_reduce(const int *values, long long count, int *total, cudaStream_t stream);

#ifdef __CUDACC__
__device__ inline int sum_of_this_thread(const int *values, long long count) {
  int sum = 0;
  for (long long i = blockIdx.x * threads + threadIdx.x; i < count; i += blocks * threads)
    sum += values[i];
  return sum;
}
#endif

} // namespace warp_sum
