// Bulk copies of tiles that a tensor map describes (cp.async.bulk.tensor).
// vendors: NVIDIA
#include "../support/ptx.h"

// No run check: only the driver can make a tensor map.
__device__ inline void probe(const char *tensor_map) {
  __shared__ __align__(128) unsigned tile[gpuprobe::block_size];
  tile[threadIdx.x] = threadIdx.x;
  asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %1}], [%2];" ::"l"(
                   tensor_map),
               "r"(0), "r"(gpuprobe::shared_address(tile))
               : "memory");
}
