// Host code: picks the kernel for the device at hand, and moves the data.
#include <matmul/matmul.hpp>

#include "kernels.hpp"

#include <memory>

MATMUL_NAMESPACE_BEGIN

namespace {

struct Kernel {
  const char *name;
  void (*launch)(const float *a, const float *b, float *c, unsigned n);
};

struct DeviceFree {
  void operator()(float *memory) const { static_cast<void>(GPU(Free)(memory)); }
};
using DeviceMatrix = std::unique_ptr<float, DeviceFree>;

void check(GPU(Error_t) status) {
  if (status != GPU(Success))
    throw std::runtime_error(GPU(GetErrorString)(status));
}

DeviceProperties first_device() {
  int count = 0;
  const auto status = GPU(GetDeviceCount)(&count);
  if (status != GPU(Success) || count == 0)
    throw no_device(GPU(GetErrorString)(status == GPU(Success) ? GPU(ErrorNoDevice) : status));
  DeviceProperties device{};
  check(GPU(GetDeviceProperties)(&device, 0));
  return device;
}

// ANY_ says that a kernel was built, and can_run() that this device loads it. Comparing compute
// capabilities would not do: a newer device cannot load 90a.
Kernel best_kernel(const DeviceProperties &device) {
#if MATMUL_ANY_WGMMA
  if (can_run(has_wgmma, device.major, device.minor))
    return {"hopper", launch_hopper};
#endif
#if MATMUL_ANY_MFMA
  if (can_run(has_mfma, device.gcnArchName))
    return {"mfma", launch_mfma};
#endif
  static_cast<void>(device);
  return {"fallback", launch_fallback};
}

const Kernel &chosen_kernel() {
  static const Kernel kernel = best_kernel(first_device());
  return kernel;
}

DeviceMatrix upload(const std::vector<float> &values) {
  const std::size_t bytes = values.size() * sizeof(float);
  void *memory = nullptr;
  check(GPU(Malloc)(&memory, bytes));
  DeviceMatrix matrix(static_cast<float *>(memory));
  check(GPU(Memcpy)(memory, values.data(), bytes, GPU(MemcpyHostToDevice)));
  return matrix;
}

} // namespace

const char *kernel_name() { return chosen_kernel().name; }

std::vector<float> multiply(const std::vector<float> &a, const std::vector<float> &b, unsigned n) {
  std::vector<float> c(std::size_t{n} * n);
  if (n == 0 || n % 64 != 0 || a.size() != c.size() || b.size() != c.size())
    throw std::invalid_argument("the matrices must be n by n, with n a multiple of 64");

  const Kernel &kernel = chosen_kernel();
  const DeviceMatrix device_a = upload(a), device_b = upload(b), device_c = upload(c);
  kernel.launch(device_a.get(), device_b.get(), device_c.get(), n);
  // A launch with no image for the device fails only here; a later synchronisation succeeds.
  check(GPU(GetLastError)());
  check(GPU(Memcpy)(c.data(), device_c.get(), c.size() * sizeof(float), GPU(MemcpyDeviceToHost)));
  return c;
}

MATMUL_NAMESPACE_END
