// Matrix multiplication on the first GPU. Users of this header need only a C++ compiler.
#pragma once

#include <matmul/config.hpp>

#include <stdexcept>
#include <vector>

MATMUL_NAMESPACE_BEGIN

struct no_device : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The kernel that multiply() uses on this machine: "hopper", "mfma" or "fallback".
const char *kernel_name();

// The product of two row-major n-by-n matrices, where n is a multiple of 64. A fast kernel rounds
// the inputs to half precision.
std::vector<float> multiply(const std::vector<float> &a, const std::vector<float> &b, unsigned n);

MATMUL_NAMESPACE_END
