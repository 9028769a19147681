# examples/two_vendors has its Hopper kernel only with 9.0 in the list, and ships.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

use_example(two_vendors)
configure(-DMATMUL_GPU=CUDA)
build()
expect_images("/fallback.cu.o$" 80-real 80-virtual 90-real 90-virtual)
expect_images("/hopper.cu.o$" 90a-real)
run("${BUILD}/two_vendors" EXIT 77)
expect_match("${output}" "^no device: .")
consume_installed_matmul()
expect_match("${output}" "images: <80;90;90a-real>" "wgmma: TRUE, mfma: FALSE")

configure(-DMATMUL_GPU=CUDA -DCMAKE_CUDA_ARCHITECTURES=80)
build()
run(nm --demangle "${BUILD}/two_vendors")
expect_match("${output}" "launch_fallback")
expect_no_match("${output}" "launch_hopper")
