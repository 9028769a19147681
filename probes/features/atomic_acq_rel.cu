// Atomics and loads with acquire and release ordering (atom.acq_rel, ld.acquire).
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(unsigned *count) {
  unsigned before, after;
  asm volatile("atom.acq_rel.gpu.add.u32 %0, [%1], 1;" : "=r"(before) : "l"(count) : "memory");
  asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(after) : "l"(count) : "memory");
  return after > before;
}

__device__ inline bool check(const unsigned *count) { return *count == gpuprobe::threads; }
