#include "kernels.hpp"

#include <warp_sum/config.hpp>

#include <ATen/ATen.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/library.h>

#include <string>

namespace {

struct Kernel {
  const char *name;
  decltype(&warp_sum::launch_plain) launch;
};

Kernel kernel_for_current_device() {
#if WARP_SUM_ANY_REDUCE_SYNC
  int device = 0, major = 0, minor = 0;
  C10_CUDA_CHECK(cudaGetDevice(&device));
  C10_CUDA_CHECK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device));
  C10_CUDA_CHECK(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device));
  if (warp_sum::can_run(warp_sum::has_reduce_sync, major, minor))
    return {"reduce", warp_sum::launch_reduce};
#endif
  return {"plain", warp_sum::launch_plain};
}

std::string name_of_kernel() { return kernel_for_current_device().name; }

at::Tensor total_of(const at::Tensor &input) {
  TORCH_CHECK(input.is_cuda() && input.scalar_type() == at::kInt, "expected int32 on a GPU");
  const c10::cuda::CUDAGuard guard(input.device());
  const at::Tensor values = input.contiguous();
  at::Tensor total = at::zeros({}, values.options());
  kernel_for_current_device().launch(values.data_ptr<int>(), values.numel(), total.data_ptr<int>(),
                                     c10::cuda::getCurrentCUDAStream().stream());
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return total;
}

} // namespace

TORCH_LIBRARY(warp_sum, library) {
  library.def("kernel_name", &name_of_kernel);
  library.def("total", &total_of);
}
