# The top-level project prints this machine's report, for the list that it is given.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

# One vendor and a catalog of three keep the test short.
copy_checkout("${SOURCE}")
file(GLOB features "${SOURCE}/probes/features/*.cu")
list(FILTER features EXCLUDE REGEX "/(nop|cp_async|wgmma)[.]cu$")
file(REMOVE ${features})

file(WRITE "${WORK}/cache.cmake" [[set(CMAKE_CUDA_ARCHITECTURES "75;86" CACHE STRING "")]])
configure(-C "${WORK}/cache.cmake" "-DCMAKE_HIP_COMPILER=${WORK}/none" -DGPUPROBE_CUDA_DEVICES=)
expect_match("${output}" " 75 86 cp_async no yes nop yes yes wgmma no no ")
expect_no_match("${output}" "No report")
