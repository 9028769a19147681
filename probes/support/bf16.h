// The vendor's bfloat16 types, if it has any. A missing header would end the whole compile; an
// unknown type fails only the probe that names it.
#pragma once

#include "probe.h"

#if GPUPROBE_NVIDIA
#include <cuda_bf16.h>
#elif __has_include(<hip/hip_bf16.h>)
#include <hip/hip_bf16.h>
#endif
