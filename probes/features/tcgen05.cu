// Blackwell's fifth-generation tensor core instructions and tensor memory.
// vendors: NVIDIA
#include "../support/ptx.h"

__device__ inline void block_sync() {
  asm volatile("tcgen05.fence::before_thread_sync;" ::: "memory");
  __syncthreads();
  asm volatile("tcgen05.fence::after_thread_sync;" ::: "memory");
}

// Each thread stores a word in its own lane of tensor memory, and loads it again.
__device__ inline bool probe(int *) {
  __shared__ unsigned columns;
  const unsigned warp = threadIdx.x / 32;
  if (warp == 0)
    asm volatile("tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%0], 32;\n"
                 "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;" ::"r"(
                     gpuprobe::shared_address(&columns))
                 : "memory");
  block_sync();

  unsigned word;
  asm volatile("tcgen05.st.sync.aligned.32x32b.x1.b32 [%1], {%2};\n"
               "tcgen05.wait::st.sync.aligned;\n"
               "tcgen05.ld.sync.aligned.32x32b.x1.b32 {%0}, [%1];\n"
               "tcgen05.wait::ld.sync.aligned;"
               : "=r"(word)
               : "r"(columns + (warp * 32 << 16)), "r"(gpuprobe::thread_index())
               : "memory");
  block_sync();

  if (warp == 0)
    asm volatile("tcgen05.dealloc.cta_group::1.sync.aligned.b32 %0, 32;" ::"r"(columns) : "memory");
  return word == gpuprobe::thread_index();
}
