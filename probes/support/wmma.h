// What the WMMA probes share.
#pragma once

#include "vectors.h"

#if GPUPROBE_NVIDIA
#include <cuda_bf16.h>
#include <mma.h>
#endif
