# Answers follow all that they depend on, and nothing else is asked twice.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/wrapper.cmake")
use_own_store()

# A copy, whose version and catalog can be edited.
file(COPY "${ROOT}/cmake" "${ROOT}/modules" "${ROOT}/probes" DESTINATION "${WORK}/copy")
file(COPY "${ROOT}/tests/support" DESTINATION "${WORK}/copy/tests")
set(ROOT "${WORK}/copy")
find_program(real_gcc g++ REQUIRED)
write_script("${WORK}/bin/host" "exec '${real_gcc}' \"$@\"")
list(APPEND LANE_OPTIONS "-DCMAKE_CUDA_HOST_COMPILER=${WORK}/bin/host")

function(write_probe condition)
  file(
    WRITE
    "${SOURCE}/probe.cu"
    "#include <outer.h>\n#if !(${condition})\n#error no\n#endif\n__global__ void k() {}\n"
  )
endfunction()
write_project([[
  gpuprobe_enable(CUDA DEFAULT 80 ${MORE_ARCHITECTURES})
  gpuprobe_define_feature(own SOURCE probe.cu OPTIONS -I${CMAKE_SOURCE_DIR}/first -I${CMAKE_SOURCE_DIR}/second)
  gpuprobe_check_features(CUDA own ${MORE_FEATURES})
]] CXX
)
function(answers answer)
  configure(${ARGN})
  expect_match("${output}" "CUDA own - ${answer}")
  return(PROPAGATE output)
endfunction()

write_probe(LEVEL)
answers(no)
take_starts(_)
answers(no)
take_starts(starts)
expect_equal("${starts}" "")

file(WRITE "${SOURCE}/second/outer.h" "#include \"detail/inner.h\"\n")
answers(no)
file(WRITE "${SOURCE}/second/detail/inner.h" "#define LEVEL 1\n")
answers(yes)
file(WRITE "${SOURCE}/second/detail/inner.h" "#define LEVEL 0\n")
build()
expect_match("${output}" "CUDA own - no")
file(WRITE "${SOURCE}/first/outer.h" "#define LEVEL 1\n")
answers(yes)

write_probe("defined(SWITCH)")
build()
expect_match("${output}" "CUDA own - no")
answers(yes -DCMAKE_CUDA_FLAGS=-DSWITCH)
set(ENV{NVCC_PREPEND_FLAGS} -DSWITCH)
answers(yes)
unset(ENV{NVCC_PREPEND_FLAGS})
answers(no)
expect_no_match("${output}" "new questions")

write_script("${WORK}/bin/host" "exec '${real_gcc}' -DSWITCH \"$@\"")
answers(yes)
file(READ "${WRAPPER}" script)
string(REPLACE "nvcc' " "nvcc' -Xcompiler=-USWITCH " script "${script}")
file(WRITE "${WRAPPER}" "${script}")
answers(no)

# A library among the system's headers, one of whose own headers is missing at first.
file(WRITE "${SOURCE}/first/outer.h" "#include <library.h>\n")
file(WRITE "${SOURCE}/system/library.h" "#include <dependency.h>\n")
set(system "-DCMAKE_CUDA_FLAGS=-isystem ${SOURCE}/system")
answers(no "${system}")
file(WRITE "${SOURCE}/system/dependency.h" "#define SWITCH\n")
answers(yes "${system}")
answers(no)

answers(no -DMORE_FEATURES=tma)
string(REGEX MATCHALL "new questions: [0-9]+" asked "${output}")
expect_variable(asked "new questions: 1")
take_starts(_)
answers(no -DMORE_FEATURES=tma -DMORE_ARCHITECTURES=90)
take_starts(starts)
expect_match("${starts}" sm_90)
expect_no_match("${starts}" sm_80)

file(APPEND "${ROOT}/probes/features/tma.cu" "#error edited\n")
answers(no -DMORE_FEATURES=tma -DMORE_ARCHITECTURES=90)
expect_match("${output}" "tma - no")
file(WRITE "${ROOT}/cmake/GPUProbeVersion.cmake" "set(GPUProbe_VERSION 99.0.0)\n")
answers(no)
expect_match("${output}" "new questions")
file(READ "${BUILD}/CMakeCache.txt" cache)
expect_no_match("${cache}" HAS_TMA)
