include("${ROOT}/tests/support/harness.cmake")

function(write_child name body)
  file(WRITE "${SOURCE}/${name}/CMakeLists.txt" "project(${name} LANGUAGES CXX)\n${body}")
endfunction()

write_child(picky [[
  gpuprobe_enable(CUDA DEFAULT 120 MINIMUM 80)
  gpuprobe_check_features(CUDA cp_async tma)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 90)
  expect_variable(GPUPROBE_CUDA_HAS_CP_ASYNC TRUE)
  gpuprobe_define_feature(private CODE "__global__ void k() {}")
]]
)
write_child(own [[
  gpuprobe_enable(CUDA FROM 80)
  expect_variable(CMAKE_CUDA_ARCHITECTURES 80)
]]
)
write_child(alike [[
  gpuprobe_enable(CUDA DEFAULT 120)
  gpuprobe_check_features(CUDA printf)
  expect_variable(CMAKE_CUDA_ARCHITECTURES 75 90)
]]
)
set(
  parent
  [[
  gpuprobe_enable(CUDA DEFAULT 75 90)
  gpuprobe_check_features(CUDA cp_async)
  add_subdirectory(picky)
  add_subdirectory(own)
  add_subdirectory(alike)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 75 90)
  expect_equal("$CACHE{GPUPROBE_CUDA_ARCHITECTURES} $CACHE{GPUPROBE_CUDA_HAS_CP_ASYNC}" "75;90 FALSE")
  expect_variable(GPUPROBE_CUDA_HAS_PRINTF TRUE)
  expect_true(NOT DEFINED GPUPROBE_CUDA_HAS_TMA)
]]
)
scenario("${parent}")
scenario_fails("${parent}\ngpuprobe_check_features(CUDA private)" "Unknown feature 'private'")

# Siblings, one of which does not use GPUProbe, under a parent that has no CUDA.
write_child(first "gpuprobe_enable(CUDA DEFAULT 90)\nexpect_variable(CMAKE_CUDA_ARCHITECTURES 90)")
write_child(second [[
  gpuprobe_enable(CUDA DEFAULT 80)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 80)
  add_library(second)
  gpuprobe_target_sources(second REQUIRES cp_async SOURCES ../k.cu)
  target_link_libraries(second PRIVATE GPUProbe::CUDA)
]]
)
write_child(plain "enable_language(CUDA)\nexpect_variable(CMAKE_CUDA_ARCHITECTURES 75)")
file(WRITE "${SOURCE}/k.cu" "__global__ void k() {}\n")
scenario([[
  add_subdirectory(first)
  add_subdirectory(second)
  add_subdirectory(plain)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 90)
  expect_true(NOT DEFINED GPUPROBE_CUDA_HAS_PRINTF)
]]
)
build()
