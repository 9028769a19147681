// A hardware atomic add on a pair of halves in global memory.
// vendors: AMD
#include "../support/slots.h"
#include "../support/vectors.h"

using Pair = gpuprobe::Vector<_Float16, 2>;

__device__ inline void probe(Pair *sums) {
  __builtin_amdgcn_global_atomic_fadd_v2f16(gpuprobe::in_global(gpuprobe::my_slot(sums)),
                                            gpuprobe::filled<_Float16, 2>(gpuprobe::ones_f16));
}

__device__ inline bool check(const Pair *sums) {
  return gpuprobe::every_slot(sums, [](Pair sum) {
    return gpuprobe::all_equal(sum, _Float16(gpuprobe::threads_per_slot));
  });
}
