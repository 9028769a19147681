// The warp shuffles that take no mask, such as __shfl_xor.
// vendors: NVIDIA AMD
#include "../support/warp.h"

__device__ inline bool probe(int *) {
  const int lane = gpuprobe::lane();
#if GPUPROBE_AMD
  return __shfl_xor(lane, 1) == (lane ^ 1);
#else
  // Where the instruction is gone, __shfl_xor crashes clang.
  int neighbour;
  asm volatile("shfl.bfly.b32 %0, %1, 1, 31;" : "=r"(neighbour) : "r"(lane));
  return neighbour == (lane ^ 1);
#endif
}
