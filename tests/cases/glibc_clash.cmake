# nvcc 12.9 against the C library of Debian 13.
include("${ROOT}/tests/support/harness.cmake")

set(system "${TOOLS}/debian-13")
set(toolkit "${TOOLS}/nvcc-12.9")
set(LANGUAGES NONE)
scenario_fails(
  "gpuprobe_enable(CUDA DEFAULT 80)" "glibc both declare (cos|sin)pi.*Another GCC will not help"
  "-DCMAKE_CUDA_COMPILER=${toolkit}/bin/nvcc"
  "-DCMAKE_CUDA_HOST_COMPILER=${toolkit}/bin/x86_64-conda-linux-gnu-g++"
  "-DCMAKE_CUDA_FLAGS=-Xcompiler=--sysroot=${system} -isystem ${system}/usr/include/x86_64-linux-gnu"
)
