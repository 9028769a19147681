# What was written against the release at the commit COMMIT, or stored by it, works unchanged. That release
# is taken from the history. cases/without_gpu and cases/diff read files that it stored on other machines.
include("${ROOT}/tests/support/cli.cmake")
include("${ROOT}/tests/examples/support/helpers.cmake")

set(earlier "${WORK}/earlier")
execute_process(
  COMMAND git -C "${ROOT}" archive --output "${earlier}.tar" ${COMMIT}
  RESULT_VARIABLE status
  ERROR_QUIET
)
if(NOT status EQUAL 0)
  skip("this needs a clone with its history")
endif()
file(ARCHIVE_EXTRACT INPUT "${earlier}.tar" DESTINATION "${earlier}")

# Builds the project in <source> with the GPUProbe in <release>.
macro(build_with release source)
  set(SOURCE "${source}")
  set(BUILD "${WORK}/build")
  file(REMOVE_RECURSE "${BUILD}")
  configure("-DGPUProbe_DIR=${release}/cmake" ${ARGN})
  build()
endmacro()

foreach(example IN ITEMS minimal nvrtc reject_test)
  build_with("${ROOT}" "${earlier}/examples/${example}")
endforeach()
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD}" --no-tests=error)
build_with("${ROOT}" "${earlier}/examples/packager" --preset=package)
expect_images("/largest.cu.o$" 80-real 80-virtual)
file(REMOVE_RECURSE "${BUILD}")
run(make -C "${earlier}/examples/makefile" "GPUPROBE=${gpuprobe}" "BUILD=${BUILD}")
expect_images("/largest[.]o$" 80-real 80-virtual)

# Each line of <old> that matches <regex> is in <new> too.
function(expect_lines_kept old new regex)
  file(STRINGS "${old}" lost REGEX "${regex}")
  file(STRINGS "${new}" kept REGEX "${regex}")
  expect_match("${lost}" "${regex}")
  list(REMOVE_ITEM lost ${kept})
  expect_equal("${lost}" "")
endfunction()

# The README's example, by both releases.
file(READ "${earlier}/README.md" readme)
string(REGEX MATCH "```cmake\n([^`]*)```" _ "${readme}")
set(readme "${WORK}/readme")
file(
  WRITE
  "${readme}/CMakeLists.txt"
  "cmake_minimum_required(VERSION 3.25)\n${CMAKE_MATCH_1}gpuprobe_report(JSON report.json)\n"
)
foreach(name IN ITEMS gemm gemm_hopper gemm_blackwell)
  file(WRITE "${readme}/${name}.cu" "#include <kernels/config.hpp>\n__global__ void ${name}() {}\n")
endforeach()
build_with("${earlier}" "${readme}")
file(COPY "${BUILD}/CMakeCache.txt" "${BUILD}/report.json" DESTINATION "${WORK}/stored")
build_with("${ROOT}" "${readme}")
expect_images("/gemm_hopper.cu.o$" 90a-real)
# cuobjdump lists 100f as 100.
run("${gpuprobe}" inspect "${BUILD}/CMakeFiles/kernels.dir/gemm_blackwell.cu.o" --expect 100f-real)
expect_lines_kept("${WORK}/stored/CMakeCache.txt" "${BUILD}/CMakeCache.txt" "^GPUPROBE_CUDA_.*=")
run("${gpuprobe}" diff "${WORK}/stored/report.json" "${BUILD}/report.json")
expect_equal("${output}" "")

# An installed library, with its header and its export file.
build_with("${earlier}" "${earlier}/examples/two_vendors")
consume_installed_matmul()
file(RENAME "${WORK}/prefix" "${WORK}/stored/prefix")
file(REMOVE_RECURSE "${WORK}/consumer-build")
# Its build tree goes on with this release.
configure("-DGPUProbe_DIR=${ROOT}/cmake")
build()
expect_images("/matmul.dir/.*hopper.cu.o$" 90a-real)
consume_installed_matmul()
foreach(file IN ITEMS include/matmul/config.hpp lib/cmake/matmul/matmul-gpu.cmake)
  expect_lines_kept("${WORK}/stored/prefix/${file}" "${WORK}/prefix/${file}" "^(#define |set[(])MATMUL_"
  )
endforeach()

# A project that has this release, and a header of its own, uses the library that the earlier one installed.
set(SOURCE "${WORK}/both")
set(BUILD "${WORK}/both-build")
file(
  WRITE
  "${SOURCE}/both.cu"
  "#include <matmul/config.hpp>\n#include <own.hpp>\nint main() { return MATMUL_ANY_WGMMA + OWN_ANY_TMA; }\n"
)
scenario([[
  gpuprobe_enable(CUDA DEFAULT 90)
  gpuprobe_check_features(CUDA tma)
  find_package(matmul REQUIRED)
  expect_equal("${MATMUL_GPU_FORMAT} ${MATMUL_CUDA_IMAGES} ${MATMUL_ANY_WGMMA}" "1 80;90;90a-real TRUE")
  add_executable(both both.cu)
  target_link_libraries(both PRIVATE matmul::matmul)
  gpuprobe_config_header(both own.hpp PREFIX OWN)
]] "-DCMAKE_PREFIX_PATH=${WORK}/stored/prefix"
)
build()
run("${BUILD}/both" EXIT 2)
