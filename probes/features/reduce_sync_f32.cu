// The minimum or maximum of floats across a warp in one instruction (redux.sync).
// vendors: NVIDIA
#include "../support/warp.h"

__device__ inline bool probe(int *) {
  float most;
  asm volatile("redux.sync.max.f32 %0, %1, 0xFFFFFFFF;"
               : "=f"(most)
               : "f"(gpuprobe::lane() - 0.5F));
  return most == 30.5F;
}
