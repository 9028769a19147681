# The numbers of compiles that docs/design.md states.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/wrapper.cmake")

set(LANGUAGES NONE)
set(enable "gpuprobe_enable(CUDA DEFAULT 80-real)\n")
file(WRITE "${WORK}/fault.sh" "echo \"$NVCC_APPEND_FLAGS $*\" >>'${WORK}/whole'\n")
scenario("gpuprobe_enable(CUDA DEFAULT native FALLBACK 80-real)")
# Only the nop proof reads the runtime header.
file(STRINGS "${WORK}/whole" whole REGEX "\\.cu( |$)")
list(FILTER whole EXCLUDE REGEX __CUDA_RUNTIME_H__)
expect_match("${whole}" "^[^;]*trial\\.cu [^;]*$")
file(REMOVE "${WORK}/fault.sh")

function(takes most body)
  take_starts(_)
  scenario("${enable}${body}")
  take_starts(starts)
  string(REGEX MATCHALL " probe\\.cu " compiles "${starts}")
  list(LENGTH compiles count)
  if(count EQUAL 0 OR count GREATER most)
    message(FATAL_ERROR "Expected 1 to ${most} compiles, and there were ${count}:\n${starts}")
  endif()
  return(PROPAGATE output starts)
endfunction()

# One batch with the runtime header, and one without.
takes(2 "gpuprobe_check_features(CUDA cp_async ldmatrix nanosleep dot4_i8 printf)")
expect_no_match("${output}" " - no")
# The assembler refuses all of these.
takes(1 "gpuprobe_check_features(CUDA wgmma stmatrix tma)")
expect_no_match("${output}" " - yes")
# The front end refuses the first, and the assembler the second.
takes(2 "gpuprobe_check_features(CUDA cluster setmaxnreg cp_async)")
expect_match("${output}" " - no.* - no.* - yes")

takes(4 [[
  foreach(number RANGE 1 40)
    gpuprobe_define_feature(f${number} CODE "__global__ void k() { static_assert(${number} % 20, \"\"); }")
    list(APPEND features f${number})
  endforeach()
  gpuprobe_check_features(CUDA ${features})
  expect_equal("${GPUPROBE_CUDA_HAS_F19} ${GPUPROBE_CUDA_HAS_F20}" "TRUE FALSE")
]]
)
# The control for a "no" is stored too.
set(
  body
  [[
  gpuprobe_define_feature(refused CODE "__global__ void k() { missing(); }")
  gpuprobe_check_features(CUDA refused)
  gpuprobe_check_features(CUDA nop)
]]
)
takes(3 "set(CMAKE_CUDA_FLAGS -DCONTROL)\n${body}")
configure()
take_starts(starts)
expect_equal("${starts}" "")

takes(6 "gpuprobe_check_flags(CUDA _ -O2 -lineinfo --extended-lambda --bogus)")

# Probes in inline PTX are answered without the runtime header.
scenario("${enable}
  _gpuprobe_vendor_probes(probes NVIDIA)
  _gpuprobe_matching(probes \"\${probes}\" is_bare TRUE)
  _gpuprobe_collect(features \"\${probes}\" name)
  file(WRITE \"${WORK}/features\" \"\${features}\")"
)
file(READ "${WORK}/features" features)
takes(2 "gpuprobe_check_features(CUDA ${features})")
expect_match("${starts}" "-DGPUPROBE_BARE.*-DGPUPROBE_BARE")

# With a compiler or a CMake that does not take the shortcut, CMake's test is left as it is.
file(
  WRITE
  "${WORK}/fault.sh"
  [[case "$NVCC_APPEND_FLAGS $*" in *cuda_runtime_api.h*) exit 1 ;; esac]]
)
file(REMOVE_RECURSE "${BUILD}")
scenario("${enable}expect_variable(CMAKE_CUDA_ABI_COMPILED TRUE)")
