// The target compiles to warps (wavefronts) of 32 threads.
// vendors: NVIDIA AMD
#include "../support/warp.h"

__device__ inline bool probe(const unsigned *zero) {
  unsigned lanes;
#if GPUPROBE_AMD
  // The assembler takes only a mask of the wavefront's own width.
  asm volatile("v_cmp_eq_u32_e64 %0, 0, %1" : "=s"(lanes) : "v"(*zero));
#else
  lanes = __ballot_sync(~0U, *zero == 0);
#endif
  return lanes == ~0U && gpuprobe::warp_size() == 32;
}
