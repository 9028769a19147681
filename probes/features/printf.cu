// printf() in device code.
// vendors: NVIDIA AMD
// prints: thread 8191 says 2.5
#include "../support/probe.h"

__device__ inline void probe(int *) {
  if (gpuprobe::thread_index() == gpuprobe::threads - 1)
    printf("thread %u says %.1f\n", gpuprobe::thread_index(), 2.5);
}
