# examples/nvrtc makes a cubin with the options that NVRTC accepts, and no others.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

use_example(nvrtc)
configure()
build()
run("${BUILD}/jit")
expect_match(
  "${stdout}"
  "^cubin: [1-9][0-9]+ bytes, options: [-a-z]+=sm_80 --std=c[+][+][0-9]+ --use_fast_math"
)
expect_no_match("${stdout}" "extended-lambda")
run("${BUILD}/jit" 1 EXIT 1)
expect_match("${output}" "gpu-architecture")
