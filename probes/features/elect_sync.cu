// Electing one thread of a warp (elect.sync).
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(int *) {
  int elected;
  asm volatile("{ .reg .pred elected;\n"
               "elect.sync _|elected, 0xFFFFFFFF;\n"
               "selp.s32 %0, 1, 0, elected; }"
               : "=r"(elected));
  return __popc(__ballot_sync(~0U, elected)) == 1;
}
