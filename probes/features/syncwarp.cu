// __syncwarp: a barrier for the threads of a warp.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline bool probe(int *) {
  __shared__ unsigned posted[gpuprobe::block_size];
  posted[threadIdx.x] = gpuprobe::thread_index();
  __syncwarp();
  return posted[threadIdx.x ^ 1] == (gpuprobe::thread_index() ^ 1);
}
