// Built only where mfma exists, so it needs no guard. It shows the instruction and is not tuned.
#include "kernels.hpp"

MATMUL_NAMESPACE_BEGIN

namespace {

// One wave computes one tile of c, with the shape 16x16x16.
constexpr unsigned wave = 64, tile = 16;

using Half4 = _Float16 __attribute__((ext_vector_type(4)));
using Float4 = float __attribute__((ext_vector_type(4)));

__global__ void multiply_with_mfma(const float *a, const float *b, float *c, unsigned n) {
  // A lane holds four neighbours: along a row of a, and down a column of b and of c.
  const unsigned line = threadIdx.x % tile, offset = threadIdx.x / tile * 4;
  const unsigned first_row = blockIdx.y * tile, column = blockIdx.x * tile + line;

  Float4 sums = {};
  for (unsigned k = 0; k < n; k += tile) {
    Half4 of_a, of_b;
    for (unsigned i = 0; i < 4; ++i) {
      of_a[i] = static_cast<_Float16>(a[(first_row + line) * n + k + offset + i]);
      of_b[i] = static_cast<_Float16>(b[(k + offset + i) * n + column]);
    }
    sums = __builtin_amdgcn_mfma_f32_16x16x16f16(of_a, of_b, sums, 0, 0, 0);
  }
  for (unsigned i = 0; i < 4; ++i)
    c[(first_row + offset + i) * n + column] = sums[i];
}

} // namespace

void launch_mfma(const float *a, const float *b, float *c, unsigned n) {
  multiply_with_mfma<<<dim3(n / tile, n / tile), wave>>>(a, b, c, n);
}

MATMUL_NAMESPACE_END
