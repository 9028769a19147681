# The commands work outside the directory that added GPUProbe.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

copy_checkout("${SOURCE}/third_party/gpuprobe")
file(WRITE "${SOURCE}/third_party/CMakeLists.txt" "add_subdirectory(gpuprobe)\n")
write_main_job("add_subdirectory(third_party)")
configure()
expect_main_job_from("/third_party/gpuprobe")
