// A hardware atomic add on a pair of bfloat16 in global memory.
// vendors: AMD
#include "../support/slots.h"
#include "../support/vectors.h"

using Pair = gpuprobe::Vector<short, 2>;

__device__ inline void probe(Pair *sums) {
  __builtin_amdgcn_global_atomic_fadd_v2bf16(gpuprobe::in_global(gpuprobe::my_slot(sums)),
                                             gpuprobe::filled<short, 2>(gpuprobe::ones_bf16));
}

__device__ inline bool check(const Pair *sums) {
  const short total = __float_as_uint(gpuprobe::threads_per_slot) >> 16;
  return gpuprobe::every_slot(sums, [=](Pair sum) { return gpuprobe::all_equal(sum, total); });
}
