// Pointers as the operands that PTX instructions take.
#pragma once

#include "probe.h"

#if GPUPROBE_NVIDIA
namespace gpuprobe {

__device__ inline unsigned shared_address(const void *pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

__device__ inline unsigned long long global_address(const void *pointer) {
  return __cvta_generic_to_global(pointer);
}

} // namespace gpuprobe
#endif
