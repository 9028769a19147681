// Built for every selected architecture of either vendor.
#include "kernels.hpp"

MATMUL_NAMESPACE_BEGIN

namespace {

constexpr unsigned tile = 16;

__global__ void multiply_plainly(const float *a, const float *b, float *c, unsigned n) {
  const unsigned row = blockIdx.y * tile + threadIdx.y;
  const unsigned column = blockIdx.x * tile + threadIdx.x;
  float sum = 0;
  for (unsigned k = 0; k < n; ++k)
    sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

} // namespace

void launch_fallback(const float *a, const float *b, float *c, unsigned n) {
  multiply_plainly<<<dim3(n / tile, n / tile), dim3(tile, tile)>>>(a, b, c, n);
}

MATMUL_NAMESPACE_END
