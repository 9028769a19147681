# The command line's own cache, its progress line, and which toolkit it says that it took.
include("${ROOT}/tests/support/cli.cmake")
include("${ROOT}/tests/support/wrapper.cmake")
use_own_store()

set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
set(ENV{CUDACXX} "${WRAPPER}")
set(
  question
  archs
  cuda
  8.0
  --requires
  cp_async
)

function(expect_compiler_starts regex)
  answers(80-real ${question} ${ARGN})
  take_starts(starts)
  expect_match("${starts}" "${regex}")
endfunction()

# `script` gives it a terminal.
set(ENV{TERM} xterm)
list(JOIN question " " arguments)
run(script -qec "'${gpuprobe}' ${arguments}" /dev/null)
string(ASCII 27 escape)
expect_match("${stdout}" "gpuprobe: compiling, job 1 of .*${escape}.K80-real $")
take_starts(_)
expect_compiler_starts("^$")
# As under pip's isolation.
set(ENV{PATH} "${WORK}/another/bin:$ENV{PATH}")
answers(80-real ${question})
take_starts(starts)
expect_no_match("${starts}" "CMakeCUDACompilerId|probe.cu")
# The compiler is looked at once, and CMake's test does not get a flag that it cannot link with.
set(ENV{CUDAFLAGS} -rdc=true)
answers(80-real ${question} --no-cache)
unset(ENV{CUDAFLAGS})
take_starts(starts)
expect_match("${starts}" CMakeCUDACompilerId)
expect_no_match("${starts}" "identity[.]ii.*identity[.]ii")
string(REGEX MATCH "[^\n]*CMakeCUDACompilerId" cmakes_test "${starts}")
expect_no_match("${cmakes_test}" rdc=true)

# It is as fresh as any answer: here the compiler changes, and then what it is given.
file(APPEND "${WRAPPER}" "# another build\n")
expect_compiler_starts("CMakeCUDACompilerId.*sm_80")
file(WRITE "${WORK}/forced.h" "")
set(question ${question} "-DCMAKE_CUDA_FLAGS=-include ${WORK}/forced.h")
expect_compiler_starts(sm_80)
file(WRITE "${WORK}/forced.h" "#if __CUDA_ARCH__ == 800\n#error not here\n#endif\n")
prints("^ $" ${question})
expect_match("${stderr}" "dropped from the list: 80 .*not here")
set(question archs cuda 8.0)

string(REPEAT x 600000 ballast)
foreach(name IN ITEMS a b)
  file(WRITE "${WORK}/cache/gpuprobe/gpuprobe-store/${name}" "${ballast}")
endforeach()
answers(86-real archs cuda 8.6 -DGPUPROBE_CACHE_LIMIT=1)
expect_true(NOT EXISTS "${WORK}/cache/gpuprobe/gpuprobe-store/a")

run("${gpuprobe}" clear-cache)
file(GLOB_RECURSE left "${WORK}/cache/*")
expect_equal("${left}" "")

# A cache that cannot be had is done without. CUDA_HOME is the toolkit's, though nvcc be a script.
unset(ENV{CUDACXX})
set(ENV{PATH} "${WORK}/bin:$ENV{PATH}")
set(ENV{XDG_CACHE_HOME} /dev/null/cache)
find_real_nvcc(nvcc)
cmake_path(SET home NORMALIZE "${nvcc}/../..")
set(ENV{CUDA_HOME} "${home}")
answers(80-real ${question})

set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
set(ENV{CUDA_HOME} "${TOOLS}/nvcc-12.0")
prints("^80-real $" ${question})
expect_match("${stderr}" "^gpuprobe: CUDA_HOME names another toolkit, .*/nvcc-12.0, .*/bin/nvcc. To choose")
set(ENV{CUDACXX} nvcc)
answers(80-real ${question})
