# examples/reject_test holds for all four toolchains.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

find_program(hipcc hipcc)
if(NOT hipcc)
  skip("the lane 'hip-5.2' is not installed")
endif()

use_example(reject_test)
configure()
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD}" --output-on-failure)
foreach(toolchain IN ITEMS CUDA HIP NVRTC HIPRTC)
  expect_match("${output}" "atomic_inc[.]${toolchain} [. ]+Passed")
endforeach()
