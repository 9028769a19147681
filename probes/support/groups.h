// Cooperative groups.
#pragma once

#include "probe.h"

// hipRTC has them built in, or not at all.
#if GPUPROBE_NVIDIA
#include <cooperative_groups.h>
#elif !GPUPROBE_RTC
#include <hip/hip_cooperative_groups.h>
#endif
