// Hopper's asynchronous matrix multiply by a warpgroup (wgmma).
// vendors: NVIDIA
#include "../support/ptx.h"
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  // First, so that the first error of a target without it names wgmma.
  asm volatile("wgmma.fence.sync.aligned;");
  __shared__ __align__(128) unsigned b[gpuprobe::block_size];
  const unsigned ones = *zero + gpuprobe::ones_f16;
  b[threadIdx.x] = ones;
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();

  // The address and both strides of 128 bytes, in units of 16; no swizzle.
  const unsigned long long descriptor =
      (gpuprobe::shared_address(b) & 0x3FFFF) >> 4 | 8ULL << 16 | 8ULL << 32;
  float d[4] = {};
  asm volatile("wgmma.fence.sync.aligned;\n"
               "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16"
               " {%0, %1, %2, %3}, {%4, %4, %4, %4}, %5, 1, 1, 1, 0;\n"
               "wgmma.commit_group.sync.aligned;\n"
               "wgmma.wait_group.sync.aligned 0;"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
               : "r"(ones), "l"(descriptor)
               : "memory");
  return gpuprobe::all_equal(d, 16.0F);
}
