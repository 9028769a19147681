// atomicAdd on a __half2.
// vendors: NVIDIA
#include "../support/f16.h"
#include "../support/slots.h"

__device__ inline void probe(__half2 *sums) {
  atomicAdd(gpuprobe::my_slot(sums), __floats2half2_rn(1, 2));
}

__device__ inline bool check(const __half2 *sums) {
  return gpuprobe::every_slot(sums, [](__half2 sum) {
    return __low2float(sum) == gpuprobe::threads_per_slot &&
           __high2float(sum) == 2 * gpuprobe::threads_per_slot;
  });
}
