// assert() in device code.
// vendors: NVIDIA AMD
// ends with: assert
#include "../support/probe.h"

__device__ inline void probe(const unsigned *armed) {
  const bool among_the_last = gpuprobe::thread_index() >= gpuprobe::threads - 3;
  assert(!(*armed && among_the_last));
}
