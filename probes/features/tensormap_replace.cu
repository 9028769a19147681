// Changing a tensor map in device code (tensormap.replace).
// vendors: NVIDIA
#include "../support/ptx.h"

// No run check: only the driver can make a tensor map.
__device__ inline void probe(char *tensor_map) {
  asm volatile("tensormap.replace.tile.global_address.global.b1024.b64 [%0], %1;" ::"l"(
                   gpuprobe::global_address(tensor_map)),
               "l"(tensor_map + 128)
               : "memory");
}
