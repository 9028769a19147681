// The proof of a toolchain: an empty kernel that is compiled, instantiated and linked.
#include "support/runtime.h"

template <int> __global__ void nop() {}

int main() {
  GPUPROBE_LAUNCH(nop<0>, 1, 1);
  return GPUPROBE_API(GetLastError)() == GPUPROBE_API(Success) ? 0 : 1;
}
