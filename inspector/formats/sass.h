// NVIDIA's instructions. Their encoding is not documented: the opcodes were read off nvdisasm's
// listings for sm_50 to sm_120.
#pragma once

#include "formats/bytes.h"
#include "formats/effects.h"

namespace gpuprobe::sass {

// A call that leaves the function's own section.
constexpr Effects far_call = effect::first_unused;

// Up to the first sign of work. With <only_asserts>, each far call is a failed assertion.
Effects effects_of(Bytes code, int capability, bool only_asserts);
// Whether it loads from its stack, as it must to take back a register that it spilled.
bool may_refill(Bytes code, int capability);

} // namespace gpuprobe::sass
