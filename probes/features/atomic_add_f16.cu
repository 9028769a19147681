// atomicAdd on a __half.
// vendors: NVIDIA
#include "../support/f16.h"
#include "../support/slots.h"

__device__ inline void probe(__half *sums) { atomicAdd(gpuprobe::my_slot(sums), __float2half(1)); }

__device__ inline bool check(const __half *sums) {
  return gpuprobe::every_slot(
      sums, [](__half sum) { return __half2float(sum) == gpuprobe::threads_per_slot; });
}
