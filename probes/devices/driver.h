// Why the runtime has no device to offer, in words that say what to do.
#pragma once

#include "../support/runtime.h"

#include <string>

namespace gpuprobe {

#if GPUPROBE_AMD_RUNTIME

// hipDriverGetVersion() gives the version of the runtime.
inline std::string driver_version() { return ""; }

inline std::string why_no_device(hipError_t status) {
  if (status == hipSuccess || status == hipErrorNoDevice)
    return "no device is visible";
  return std::string("the runtime reports ") + hipGetErrorString(status);
}

#else

inline std::string dotted(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

inline std::string driver_version() {
  int number = 0;
  return cudaDriverGetVersion(&number) == cudaSuccess && number != 0 ? dotted(number) : "";
}

inline std::string why_no_device(cudaError_t status) {
  if (status == cudaSuccess || status == cudaErrorNoDevice)
    return "no device is visible";
  if (status == cudaErrorStubLibrary)
    return "the libcuda on the library path is the toolkit's stub, not a driver";
  if (status != cudaErrorInsufficientDriver)
    return std::string("the runtime reports ") + cudaGetErrorString(status);
  // The runtime has one error for both.
  if (driver_version().empty())
    return "no driver is installed";
  return "the driver is too old: it supports CUDA " + driver_version() + ", and the toolkit is " +
         dotted(CUDART_VERSION);
}

#endif

} // namespace gpuprobe
