// Programmatic dependent launch: overlapping two kernels (griddepcontrol).
// vendors: NVIDIA
#include "../support/probe.h"

// In an ordinary launch, both must let the kernel through.
__device__ inline bool probe(int *) {
  asm volatile("griddepcontrol.wait;" ::: "memory");
  asm volatile("griddepcontrol.launch_dependents;");
  return true;
}
