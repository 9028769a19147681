# With no compiler of any kind, the top-level project says so, and installs.
include("${ROOT}/tests/support/harness.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/support/helpers.cmake")

set(bin "${WORK}/bin")
file(MAKE_DIRECTORY "${bin}")
foreach(
  program
  IN
  ITEMS cat dirname mktemp ninja readlink rm sh uname
)
  find_program(path_of_${program} ${program} REQUIRED)
  file(CREATE_LINK "${path_of_${program}}" "${bin}/${program}" SYMBOLIC)
endforeach()
set(
  bare_cmake
  "${CMAKE}"
  -E
  env
  --unset=CUDA_HOME
  --unset=CUDACXX
  "PATH=${bin}"
  "${CMAKE}"
)

run(${bare_cmake} -G Ninja -S "${ROOT}" -B "${BUILD}" -Werror=dev)
expect_match("${output}" "-- No report; GPUProbe can be installed all the same")
expect_no_match("${output}" "CMake (Error|Warning)")
run(${bare_cmake} --install "${BUILD}" --prefix "${WORK}/prefix")
run("${WORK}/prefix/bin/gpuprobe" --version)
expect_equal("${stdout}" "gpuprobe ${GPUProbe_VERSION}\n")
