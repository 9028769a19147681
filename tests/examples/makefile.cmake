# examples/makefile gets each file's flags from the command line.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

set(
  make
  make
  -C
  "${ROOT}/examples/makefile"
  "GPUPROBE=${ROOT}/cmake/gpuprobe"
  "BUILD=${BUILD}"
)
run(${make})
expect_images("/scale[.]o$" 75-real 80-real 80-virtual)
expect_images("/largest[.]o$" 80-real 80-virtual)

run(${make} ARCHS=nonsense EXIT 2)
expect_match("${output}" "nonsense.*gpuprobe failed")
