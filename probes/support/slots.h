// Counters that all blocks contend for, each with a total that even a bfloat16 holds exactly.
#pragma once

#include "probe.h"

namespace gpuprobe {

constexpr unsigned slots = 64;
constexpr unsigned threads_per_slot = threads / slots;

template <class T> __device__ T *my_slot(T *first) { return first + threadIdx.x % slots; }

template <class T, class Test> __device__ bool every_slot(const T *first, Test is_right) {
  for (unsigned i = 0; i < slots; ++i)
    if (!is_right(first[i]))
      return false;
  return true;
}

} // namespace gpuprobe
