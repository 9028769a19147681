# nvcc 12.9 against the C library of Debian 13, and that release's own HIP.
include("${ROOT}/tests/support/harness.cmake")

set(system "${TOOLS}/debian-13")
set(LANGUAGES NONE)
scenario_fails("gpuprobe_enable(CUDA DEFAULT 80)" "glibc both declare (cos|sin)pi.*Another GCC will not help"
  "-DCMAKE_CUDA_COMPILER=${TOOLS}/nvcc-12.9/bin/nvcc"
  "-DCMAKE_CUDA_FLAGS=-isystem ${system}/usr/include/x86_64-linux-gnu -idirafter ${system}/usr/include -Xcompiler=--sysroot=${system}"
)
