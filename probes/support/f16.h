// __half and __half2.
#pragma once

#include "probe.h"

// hipRTC has them built in.
#if GPUPROBE_NVIDIA
#include <cuda_fp16.h>
#elif !GPUPROBE_RTC
#include <hip/hip_fp16.h>
#endif
