# examples/packager takes its list from the preset's flags, and still narrows a source.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

use_example(packager)
configure(--preset=package)
build()
expect_images("/scale.cu.o$" 75-real 80-real 80-virtual)
expect_images("/largest.cu.o$" 80-real 80-virtual)

run("${CMAKE}" --install "${BUILD}" --prefix "${WORK}/prefix")
file(READ "${WORK}/prefix/share/scale/gpu-report.json" report)
expect_match("${report}" "reduce_sync")
