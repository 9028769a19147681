# The first copy serves the whole build. A newer one that comes later says so.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

copy_checkout("${SOURCE}/older")
copy_checkout("${SOURCE}/newer")
file(WRITE "${SOURCE}/newer/cmake/GPUProbeVersion.cmake" "set(GPUProbe_VERSION 999.0.0)\n")

write_main_job("add_subdirectory(newer)\nadd_subdirectory(older)")
configure()
expect_main_job_from("/newer")
expect_no_match("${output}" "already loaded")

write_main_job("add_subdirectory(older)\nadd_subdirectory(newer)")
configure()
expect_main_job_from("/older")
expect_match("${output}" "GPUProbe ${GPUProbe_VERSION} is already loaded.* GPUProbe 999.0.0")
