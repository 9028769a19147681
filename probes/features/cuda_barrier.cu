// libcu++'s cuda::barrier.
// vendors: NVIDIA
#include "../support/probe.h"
#include <cuda/barrier>

__device__ inline bool probe(int *) {
  using Barrier = cuda::barrier<cuda::thread_scope_block>;
  __shared__ __align__(8) char storage[sizeof(Barrier)]; // Shared memory cannot be constructed.
  __shared__ unsigned posted[gpuprobe::block_size];
  Barrier *barrier = reinterpret_cast<Barrier *>(storage);
  if (threadIdx.x == 0)
    init(barrier, gpuprobe::block_size);
  __syncthreads();

  posted[threadIdx.x] = gpuprobe::thread_index();
  barrier->arrive_and_wait();
  return posted[threadIdx.x ^ 64] == (gpuprobe::thread_index() ^ 64);
}
