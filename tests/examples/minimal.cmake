# examples/minimal builds from its answer.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

use_example(minimal)
configure(-DCMAKE_CUDA_ARCHITECTURES=80)
build(--verbose)
expect_match("${output}" "-DHAVE_REDUCE_SYNC")
expect_images("/sum.cu.o$" 80-real 80-virtual)
run("${BUILD}/minimal" EXIT 1)
expect_match("${output}" "^cannot run: ")

configure(-DCMAKE_CUDA_ARCHITECTURES=75)
build(--verbose)
expect_no_match("${output}" "-DHAVE_REDUCE_SYNC")
expect_images("/sum.cu.o$" 75-real 75-virtual)
