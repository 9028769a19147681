// CUB's block-wide algorithms, by cub::BlockReduce.
// vendors: NVIDIA
#include "../support/probe.h"
#include <cub/block/block_reduce.cuh>

__device__ inline bool probe(int *) {
  using Reduce = ::cub::BlockReduce<unsigned, gpuprobe::block_size>;
  __shared__ Reduce::TempStorage storage;
  const unsigned index = threadIdx.x;
  const unsigned sum = Reduce(storage).Sum(index);
  return index != 0 || sum == gpuprobe::block_size * (gpuprobe::block_size - 1) / 2;
}
