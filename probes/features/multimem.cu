// Reductions over the copies of multicast memory on several devices (multimem).
// vendors: NVIDIA
#include "../support/ptx.h"

// No run check: it needs a multicast address.
__device__ inline void probe(unsigned *memory) {
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.u32 %0, [%1];"
               : "=r"(memory[1])
               : "l"(gpuprobe::global_address(memory))
               : "memory");
}
