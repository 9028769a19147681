// Operands of packed and matrix instructions. A product of all-ones matrices holds their inner
// dimension in every element, so its check need not know which thread holds which element.
#pragma once

#include "probe.h"

namespace gpuprobe {

// 32 bits filled with the number one.
constexpr unsigned ones_tf32 = 0x3F800000;
constexpr unsigned ones_f16 = 0x3C003C00;
constexpr unsigned ones_bf16 = 0x3F803F80;
constexpr unsigned ones_e4m3 = 0x38383838;
constexpr unsigned ones_e2m1 = 0x22222222;
constexpr unsigned ones_i8 = 0x01010101;
constexpr unsigned ones_i4 = 0x11111111;

// For an array or a vector.
template <class Values, class T> __device__ bool all_equal(const Values &values, T expected) {
  for (unsigned i = 0; i < sizeof(values) / sizeof(T); ++i)
    if (values[i] != expected)
      return false;
  return true;
}

#if GPUPROBE_AMD
template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));

// A vector with these bits in each of its words.
template <class T, int N> __device__ Vector<T, N> filled(unsigned word) {
  unsigned words[sizeof(Vector<T, N>) / sizeof(word)];
  for (unsigned &each : words)
    each = word;
  Vector<T, N> vector;
  __builtin_memcpy(&vector, words, sizeof(vector));
  return vector;
}

template <class T> using GlobalPointer = __attribute__((address_space(1))) T *;

// Only a C cast may change a pointer's address space.
template <class T> __device__ GlobalPointer<T> in_global(T *pointer) {
  return (GlobalPointer<T>)pointer;
}
#endif

} // namespace gpuprobe

// The compiler adds no wait states around an MFMA in inline assembly.
#define GPUPROBE_WITH_WAITS(instruction) "s_nop 7\n" instruction "\ns_nop 15\ns_nop 15"
