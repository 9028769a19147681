# For the tests that need a Hopper device, an H100 or H200.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/reports.cmake")

execute_process(
  COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
  OUTPUT_VARIABLE capabilities
  ERROR_QUIET
)
if(NOT capabilities MATCHES "^(9\\.0\n)+$")
  skip("this needs a device of compute capability 9.0")
endif()
