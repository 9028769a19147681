// Each function launches a kernel that computes c = a * b in device memory.
#pragma once

#include <matmul/config.hpp>

#include "runtime.hpp"

MATMUL_NAMESPACE_BEGIN

void launch_fallback(const float *a, const float *b, float *c, unsigned n);
void launch_hopper(const float *a, const float *b, float *c, unsigned n);
void launch_mfma(const float *a, const float *b, float *c, unsigned n);

MATMUL_NAMESPACE_END
