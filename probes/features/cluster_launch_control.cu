// Taking over the work of a cluster that has not started (clusterlaunchcontrol).
// vendors: NVIDIA
#include "../support/ptx.h"

// No run check: it would cancel blocks of the grid.
__device__ inline void probe(int *) {
  __shared__ uint4 response;
  __shared__ unsigned long long barrier;
  asm volatile("clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128"
               " [%0], [%1];" ::"r"(gpuprobe::shared_address(&response)),
               "r"(gpuprobe::shared_address(&barrier))
               : "memory");
}
