#include <cstdio>

__device__ unsigned total;

__global__ void sum_lane_numbers() {
#ifdef HAVE_REDUCE_SYNC
  const unsigned sum = __reduce_add_sync(~0U, threadIdx.x);
  if (threadIdx.x == 0)
    total = sum;
#else
  atomicAdd(&total, threadIdx.x);
#endif
}

int main() {
  sum_lane_numbers<<<1, 32>>>();
  unsigned sum = 0;
  cudaError_t status = cudaGetLastError();
  if (status == cudaSuccess)
    status = cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  if (status != cudaSuccess) {
    std::fprintf(stderr, "cannot run: %s\n", cudaGetErrorString(status));
    return 1;
  }
  std::printf("sum: %u\n", sum);
}
