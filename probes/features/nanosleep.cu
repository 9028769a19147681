// Suspending a thread for some nanoseconds (nanosleep).
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(const unsigned *zero) {
  asm volatile("nanosleep.u32 %0;" ::"r"(*zero + 100));
  return true;
}
