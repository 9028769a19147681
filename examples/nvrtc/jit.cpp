// usage: jit [<architecture>]. Compiles a kernel to a cubin, which needs no GPU and no driver.
#include "options.hpp"

#include <nvrtc.h>

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

constexpr const char *source = R"(
extern "C" __global__ void saxpy(float a, const float *x, float *y) {
  y[threadIdx.x] += a * x[threadIdx.x];
})";

void check(nvrtcResult status) {
  if (status != NVRTC_SUCCESS)
    throw std::runtime_error(nvrtcGetErrorString(status));
}

class Program {
public:
  Program() { check(nvrtcCreateProgram(&handle, source, "saxpy.cu", 0, nullptr, nullptr)); }
  ~Program() { nvrtcDestroyProgram(&handle); }
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;

  std::vector<char> compile(const std::vector<const char *> &options) {
    const int count = static_cast<int>(options.size());
    if (nvrtcCompileProgram(handle, count, options.data()) != NVRTC_SUCCESS)
      throw std::runtime_error(log().data());
    std::size_t size = 0;
    check(nvrtcGetCUBINSize(handle, &size));
    std::vector<char> cubin(size);
    check(nvrtcGetCUBIN(handle, cubin.data()));
    return cubin;
  }

private:
  std::vector<char> log() const {
    std::size_t size = 0;
    check(nvrtcGetProgramLogSize(handle, &size));
    std::vector<char> text(size + 1);
    check(nvrtcGetProgramLog(handle, text.data()));
    return text;
  }

  nvrtcProgram handle = nullptr;
};

} // namespace

int main(int argc, char **argv) try {
  const std::string architecture = argc > 1 ? argv[1] : JIT_DEFAULT_ARCHITECTURE;
  const std::string target = "--gpu-architecture=sm_" + architecture;
  const std::vector<const char *> options = {target.c_str(), JIT_OPTIONS};
  std::printf("cubin: %zu bytes, options:", Program().compile(options).size());
  for (const char *option : options)
    std::printf(" %s", option);
  std::printf("\n");
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
