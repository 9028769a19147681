// NVRTC and hipRTC under one set of names.
#pragma once

#ifdef GPUPROBE_HIP
#include <hip/hiprtc.h>
#define GPUPROBE_RTC_API(name) hiprtc##name
#define GPUPROBE_RTC_SUCCESS HIPRTC_SUCCESS
#define GPUPROBE_RTC_REFUSES(status)                                                               \
  ((status) == HIPRTC_ERROR_COMPILATION || (status) == HIPRTC_ERROR_INVALID_OPTION)
#else
#include <nvrtc.h>
#define GPUPROBE_RTC_API(name) nvrtc##name
#define GPUPROBE_RTC_SUCCESS NVRTC_SUCCESS
#define GPUPROBE_RTC_REFUSES(status)                                                               \
  ((status) == NVRTC_ERROR_COMPILATION || (status) == NVRTC_ERROR_INVALID_OPTION)
#endif

#include <string>

namespace gpuprobe {

using Program = GPUPROBE_RTC_API(Program);

// Both libraries hand out bytes through a pair of calls. Empty if either fails.
template <class GetSize, class Get> std::string fetch(Program program, GetSize get_size, Get get) {
  size_t size = 0;
  if (get_size(program, &size) != GPUPROBE_RTC_SUCCESS || size == 0)
    return "";
  std::string bytes(size, '\0');
  return get(program, &bytes.front()) == GPUPROBE_RTC_SUCCESS ? bytes : "";
}

inline std::string log_of(Program program) {
  const std::string log =
      fetch(program, GPUPROBE_RTC_API(GetProgramLogSize), GPUPROBE_RTC_API(GetProgramLog));
  return log.substr(0, log.find('\0'));
}

inline std::string code_of(Program program) {
#ifdef GPUPROBE_HIP
  return fetch(program, hiprtcGetCodeSize, hiprtcGetCode);
#else
  const std::string machine_code = fetch(program, nvrtcGetCUBINSize, nvrtcGetCUBIN);
  return machine_code.empty() ? fetch(program, nvrtcGetPTXSize, nvrtcGetPTX) : machine_code;
#endif
}

} // namespace gpuprobe
