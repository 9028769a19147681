// atomicExch on a 64-bit integer.
// vendors: NVIDIA AMD
#include "../support/probe.h"

struct State {
  unsigned long long held, sum_of_taken;
};

constexpr unsigned long long step = 0x100000001;

// Each value put in is taken out once, or is the last.
__device__ inline void probe(State *state) {
  atomicAdd(&state->sum_of_taken, atomicExch(&state->held, step * (gpuprobe::thread_index() + 1)));
}

__device__ inline bool check(const State *state) {
  return state->held + state->sum_of_taken ==
         step * gpuprobe::threads * (gpuprobe::threads + 1) / 2;
}
