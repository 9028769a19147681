// Loads with an L2 eviction policy (createpolicy, L2::cache_hint).
// vendors: NVIDIA
#include "../support/ptx.h"

__device__ inline bool probe(const unsigned *zeros) {
  unsigned value;
  asm volatile("{ .reg .b64 policy;\n"
               "createpolicy.fractional.L2::evict_first.b64 policy, 1.0;\n"
               "ld.global.L2::cache_hint.u32 %0, [%1], policy; }"
               : "=r"(value)
               : "l"(gpuprobe::global_address(zeros + gpuprobe::thread_index())));
  return value == 0;
}
