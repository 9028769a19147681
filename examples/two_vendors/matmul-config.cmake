# The first finds the toolkit, whose targets the second names.
include("${CMAKE_CURRENT_LIST_DIR}/matmul-gpu.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/matmul-targets.cmake")
