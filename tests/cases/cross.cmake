# For aarch64, which has no CUDA runtime here: the compile-time answers hold, and nothing runs.
include("${ROOT}/tests/support/harness.cmake")

file(
  WRITE
  "${WORK}/aarch64.cmake"
  [[
  set(CMAKE_SYSTEM_NAME Linux)
  set(CMAKE_SYSTEM_PROCESSOR aarch64)
  set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
  set(CMAKE_CUDA_HOST_COMPILER aarch64-linux-gnu-g++)
  # CMake links a program to identify the compiler.
  set(without_runtime "-cudart none -cudadevrt none -Xlinker --unresolved-symbols=ignore-all")
  set(CMAKE_CUDA_FLAGS_INIT "-target-dir x86_64-linux ${without_runtime}")
  set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
  set(CMAKE_RANLIB aarch64-linux-gnu-ranlib)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
]]
)
file(WRITE "${SOURCE}/k.cu" "__global__ void k() {}\n")
scenario([[
  gpuprobe_enable(CUDA FALLBACK 87)
  gpuprobe_define_feature(arm CODE "#ifndef __aarch64__\n#error\n#endif\n__global__ void k() {}")
  gpuprobe_check_features(CUDA arm cp_async tma RUN)
  expect_equal("${GPUPROBE_CUDA_HAS_ARM} ${GPUPROBE_CUDA_HAS_TMA} ${GPUPROBE_CUDA_RUNS_CP_ASYNC}" "TRUE FALSE NOTFOUND")
  add_library(k STATIC k.cu)
  target_link_libraries(k PRIVATE GPUProbe::CUDA)
]] --toolchain "${WORK}/aarch64.cmake"
)
build()
