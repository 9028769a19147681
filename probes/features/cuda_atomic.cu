// libcu++'s cuda::atomic.
// vendors: NVIDIA
#include "../support/probe.h"
#include <cuda/atomic>

using Counter = cuda::atomic<unsigned, cuda::thread_scope_device>;

__device__ inline void probe(Counter *count) {
  count->fetch_add(1, cuda::std::memory_order_relaxed);
}

__device__ inline bool check(const Counter *count) { return count->load() == gpuprobe::threads; }
