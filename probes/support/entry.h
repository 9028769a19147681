// For the kernels that GPUProbe writes around a probe's functions.
#pragma once

namespace gpuprobe {

// Becomes whichever pointer the probe asks for.
struct Memory {
  void *address;
  template <class T> __device__ operator T *() const { return static_cast<T *>(address); }
};

} // namespace gpuprobe
