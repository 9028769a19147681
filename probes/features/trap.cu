// Aborting a kernel from device code.
// vendors: NVIDIA AMD
// ends with: trap
#include "../support/probe.h"

__device__ inline void probe(const unsigned *armed) {
  if (*armed && gpuprobe::thread_index() == gpuprobe::threads - 1) {
#if GPUPROBE_AMD
    __builtin_trap();
#else
    __trap();
#endif
  }
}
