# Needs: binaries/inspector build/image_tests

# The test that gpuprobe_add_image_test() adds. It runs in a folder of its own.
cmake_minimum_required(VERSION 3.22...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../load.cmake")
include("${CMAKE_BINARY_DIR}/records.cmake")

_gpuprobe_use_inspector("${CMAKE_BINARY_DIR}/inspect")
_gpuprobe_run_image_test(${test} "${configuration}")
