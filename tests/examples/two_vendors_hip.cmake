# examples/two_vendors builds for HIP from the same sources, and ships.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

find_program(hipcc hipcc)
if(NOT hipcc)
  skip("the lane 'hip-5.2' is not installed")
endif()

set(TC HIP)
use_example(two_vendors)
configure(-DMATMUL_GPU=HIP)
build()
expect_images("/fallback.cu.o$" gfx90a gfx1030)
expect_images("/mfma.cu.o$" gfx90a)
run("${BUILD}/two_vendors" EXIT 77)
expect_match("${output}" "no device: .")
consume_installed_matmul()
expect_match("${output}" "images: <gfx90a;gfx1030>" "wgmma: FALSE, mfma: TRUE")
