// An atomic compare-and-swap of 128 bits.
// vendors: NVIDIA
#include "../support/slots.h"

struct alignas(16) Pair {
  unsigned long long low, high;
};

__device__ inline void probe(Pair *sums) {
  Pair seen = {0, 0}, expected;
  do {
    expected = seen;
    asm volatile("{ .reg .b128 seen, expected, next;\n"
                 "mov.b128 expected, {%3, %4};\n"
                 "mov.b128 next, {%5, %6};\n"
                 "atom.cas.b128 seen, [%2], expected, next;\n"
                 "mov.b128 {%0, %1}, seen; }"
                 : "=l"(seen.low), "=l"(seen.high)
                 : "l"(gpuprobe::my_slot(sums)), "l"(expected.low), "l"(expected.high),
                   "l"(expected.low + 1), "l"(expected.high + 2)
                 : "memory");
  } while (seen.low != expected.low || seen.high != expected.high);
}

__device__ inline bool check(const Pair *sums) {
  return gpuprobe::every_slot(sums, [](const Pair &sum) {
    return sum.low == gpuprobe::threads_per_slot && sum.high == 2 * sum.low;
  });
}
