# Settings that fool a plain compile check.
include("${ROOT}/tests/support/harness.cmake")

set(LANGUAGES NONE)
scenario([[
  gpuprobe_enable(CUDA DEFAULT 80-virtual 90a-real)
  # With CMake 3.25, a project without C++ has no ranlib, and this makes every try_compile fail.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  function(answers_hold flags)
    set(CMAKE_CUDA_FLAGS "${flags}")
    gpuprobe_check_features(CUDA wgmma assert)
    expect_variable(GPUPROBE_CUDA_WGMMA_ARCHITECTURES 90a)
    expect_variable(GPUPROBE_CUDA_HAS_ASSERT TRUE)
  endfunction()
  answers_hold("")
  answers_hold("-dlto -gencode arch=compute_75,code=sm_75 -DNDEBUG")
  answers_hold("-Xcompiler=-Werror,-Wall,-Wextra -Werror all-warnings -G")
  set(ENV{NVCC_APPEND_FLAGS} "-gencode arch=compute_75,code=sm_75")
  answers_hold("")
  expect_equal("$ENV{NVCC_APPEND_FLAGS}" "-gencode arch=compute_75,code=sm_75")
  set(GPUPROBE_ENGINE simple)
  answers_hold("-dlto")
]]
)

# The standard and the configuration's flags count, as they stand at the call.
scenario([[
  gpuprobe_enable(CUDA DEFAULT 80 OPTIONS -DFROM_OPTIONS "$<$<COMPILE_LANGUAGE:CUDA>:-DFROM_GENEX>")
  gpuprobe_define_feature(older CODE "__global__ void k() { static_assert(__cplusplus == 201402L, \"\"); }")
  gpuprobe_define_feature(set_up CODE "__global__ void k(int *p) { *p = NDEBUG + FROM_OPTIONS + FROM_GENEX; }")
  gpuprobe_check_features(CUDA older set_up)
  expect_equal("${GPUPROBE_CUDA_HAS_OLDER} ${GPUPROBE_CUDA_HAS_SET_UP}" "FALSE TRUE")
  set(CMAKE_CUDA_STANDARD 14)
  gpuprobe_check_features(CUDA older)
  expect_variable(GPUPROBE_CUDA_HAS_OLDER TRUE)
]] -DCMAKE_BUILD_TYPE=Release
)

scenario_fails([[gpuprobe_define_feature(unused CODE "__device__ void f() {}")]] "no __global__ kernel")
scenario_fails([[
  gpuprobe_enable(CUDA DEFAULT 80)
  string(APPEND CMAKE_CUDA_FLAGS " -Xptxas=--bogus")
  gpuprobe_check_features(CUDA wgmma tma)
]] "toolchain does not work.*bogus"
)
