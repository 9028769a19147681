// An atomic exchange of 128 bits.
// vendors: NVIDIA
#include "../support/probe.h"

struct alignas(16) State {
  unsigned long long low, high, sum_of_taken;
};

// Each value put in is taken out once and in one piece, or is the last.
__device__ inline bool probe(State *state) {
  unsigned long long low = gpuprobe::thread_index() + 1, high = 3 * low;
  asm volatile("{ .reg .b128 given, taken;\n"
               "mov.b128 given, {%0, %1};\n"
               "atom.exch.b128 taken, [%2], given;\n"
               "mov.b128 {%0, %1}, taken; }"
               : "+l"(low), "+l"(high)
               : "l"(state)
               : "memory");
  atomicAdd(&state->sum_of_taken, low);
  return high == 3 * low;
}

__device__ inline bool check(const State *state) {
  return state->low + state->sum_of_taken == gpuprobe::threads * (gpuprobe::threads + 1) / 2;
}
