# What the tests of the examples share.
include("${ROOT}/tests/support/images.cmake")

# Whatever this machine has, the examples' programs see no device.
set(ENV{CUDA_VISIBLE_DEVICES} -1)
set(ENV{HIP_VISIBLE_DEVICES} -1)

# Makes configure() and build() work on an example.
macro(use_example name)
  set(SOURCE "${ROOT}/examples/${name}")
  list(APPEND LANE_OPTIONS "-DGPUProbe_DIR=${ROOT}/cmake")
endmacro()

# Installs two_vendors, and builds its program in a project that has only C++ and no GPUProbe.
function(consume_installed_matmul)
  run("${CMAKE}" --install "${BUILD}" --prefix "${WORK}/prefix")
  set(SOURCE "${WORK}/consumer")
  set(BUILD "${WORK}/consumer-build")
  set(LANE_OPTIONS "")
  file(COPY "${ROOT}/examples/two_vendors/main.cpp" DESTINATION "${SOURCE}")
  file(
    WRITE
    "${SOURCE}/CMakeLists.txt"
    [[
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)
find_package(matmul REQUIRED)
message(STATUS "images: <${MATMUL_CUDA_IMAGES}${MATMUL_HIP_IMAGES}>")
message(STATUS "wgmma: ${MATMUL_ANY_WGMMA}, mfma: ${MATMUL_ANY_MFMA}")
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE matmul::matmul)
]]
  )
  configure("-DCMAKE_PREFIX_PATH=${WORK}/prefix")
  set(configure_output "${output}")
  build()
  run("${BUILD}/consumer" EXIT 77)
  set(output "${configure_output}" PARENT_SCOPE)
endfunction()
