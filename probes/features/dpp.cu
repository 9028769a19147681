// Data-parallel primitives: reading another lane's register as an operand.
// vendors: AMD
#include "../support/probe.h"

__device__ inline bool probe(int *) {
  constexpr int swap_neighbours = 0xB1; // quad_perm:[1,0,3,2]
  const int index = threadIdx.x;
  return __builtin_amdgcn_update_dpp(0, index, swap_neighbours, 0xF, 0xF, false) == (index ^ 1);
}
