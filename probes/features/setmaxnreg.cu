// Moving registers between the warpgroups of a block (setmaxnreg).
// vendors: NVIDIA
// kernel: __launch_bounds__(128, 1)
#include "../support/probe.h"

// No run check: the result cannot be observed.
__device__ inline void probe(int *) { asm volatile("setmaxnreg.dec.sync.aligned.u32 24;"); }
