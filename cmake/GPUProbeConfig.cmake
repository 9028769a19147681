# For find_package(GPUProbe).
include("${CMAKE_CURRENT_LIST_DIR}/GPUProbe.cmake")
