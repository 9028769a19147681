// The target compiles to warps (wavefronts) of 64 threads.
// vendors: NVIDIA AMD
#include "../support/warp.h"

__device__ inline bool probe(const unsigned *zero) {
#if GPUPROBE_AMD
  // The assembler takes only a mask of the wavefront's own width.
  unsigned long long lanes;
  asm volatile("v_cmp_eq_u32_e64 %0, 0, %1" : "=s"(lanes) : "v"(*zero));
#else
  const auto lanes = __ballot_sync(gpuprobe::all_lanes(), *zero == 0);
  static_assert(sizeof(lanes) == 8, "a warp's vote does not have 64 lanes");
#endif
  return lanes == ~0ULL && gpuprobe::warp_size() == 64;
}
