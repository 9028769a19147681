// Built only where wgmma exists, so it needs no guard. It shows the instruction and is not tuned.
#include "kernels.hpp"

#include <cuda_fp16.h>

MATMUL_NAMESPACE_BEGIN

namespace {

// One warpgroup computes one tile of c, with the shape m64n8k16.
constexpr unsigned warpgroup = 128, tile_rows = 64, tile_columns = 8, tile_depth = 16;

// wgmma reads b as "core matrices": 8 columns of 8 consecutive k each.
using TileOfB = __half[tile_depth / 8][tile_columns][8];

__device__ unsigned pack_two_halves(const float *values) {
  const unsigned low = __half_as_ushort(__float2half(values[0]));
  const unsigned high = __half_as_ushort(__float2half(values[1]));
  return low | high << 16;
}

// The address and the two strides between core matrices, in units of 16 bytes; no swizzle.
__device__ unsigned long long describe(const TileOfB &tile) {
  constexpr unsigned long long stride = sizeof tile[0] / 16;
  return (__cvta_generic_to_shared(tile) & 0x3FFFF) >> 4 | stride << 16 | stride << 32;
}

// One statement, so that the compiler cannot touch the registers while the multiply is in flight.
__device__ void accumulate(float (&sums)[4], const unsigned (&a)[4], const TileOfB &b) {
  asm volatile("wgmma.fence.sync.aligned;\n"
               "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16"
               " {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, 1, 1, 1, 0;\n"
               "wgmma.commit_group.sync.aligned;\n"
               "wgmma.wait_group.sync.aligned 0;"
               : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(describe(b))
               : "memory");
}

// The threads copy one element each.
__device__ void stage(TileOfB &tile, const float *corner, unsigned n) {
  const unsigned k = threadIdx.x / tile_columns, column = threadIdx.x % tile_columns;
  tile[k / 8][column][k % 8] = __float2half(corner[k * n + column]);
  // wgmma reads through the asynchronous proxy, which a barrier alone does not order.
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();
}

__global__ void multiply_with_wgmma(const float *a, const float *b, float *c, unsigned n) {
  __shared__ __align__(128) TileOfB tile;

  // Of a and of c, a thread holds pairs of neighbours in two rows that are 8 apart.
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const unsigned row = blockIdx.y * tile_rows + warp * 16 + lane / 4;
  const unsigned upper = row * n + lane % 4 * 2, lower = upper + 8 * n;
  const unsigned first_column = blockIdx.x * tile_columns;

  float sums[4] = {};
  for (unsigned k = 0; k < n; k += tile_depth) {
    stage(tile, &b[k * n + first_column], n);
    const unsigned fragment[4] = {pack_two_halves(&a[upper + k]), pack_two_halves(&a[lower + k]),
                                  pack_two_halves(&a[upper + k + 8]),
                                  pack_two_halves(&a[lower + k + 8])};
    accumulate(sums, fragment, tile);
    __syncthreads();
  }
  for (unsigned i = 0; i < 2; ++i) {
    c[upper + first_column + i] = sums[i];
    c[lower + first_column + i] = sums[2 + i];
  }
}

} // namespace

void launch_hopper(const float *a, const float *b, float *c, unsigned n) {
  multiply_with_wgmma<<<dim3(n / tile_columns, n / tile_rows), warpgroup>>>(a, b, c, n);
}

MATMUL_NAMESPACE_END
