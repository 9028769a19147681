include("${ROOT}/tests/support/harness.cmake")

file(
  WRITE
  "${SOURCE}/judge.cmake"
  [=[
  # judges(<flag>... [NO <flag>...] [AS <keyword>])
  function(judges)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" AS NO)
    gpuprobe_check_flags(${TC} accepted ${arg_NO} ${arg_UNPARSED_ARGUMENTS} ${arg_AS})
    expect_equal("${accepted}" "${arg_UNPARSED_ARGUMENTS}")
  endfunction()
]=]
)
file(WRITE "${SOURCE}/main.cu" "static_assert(sizeof(WHO) == 8, \"\");\nint main() {}\n")
file(WRITE "${SOURCE}/other.cpp" "#ifdef WHO\n#error The flags reached C++.\n#endif\n")
file(WRITE "${WORK}/precious" "untouched")

set(
  common
  "include(judge.cmake)
  judges(-O2 -std=c++14 -std=c++17 NO -std=c++99 -E --version \"-o ${WORK}/precious\" \"-MF ${WORK}/precious\")
  judges(LINKER:--as-needed NO LINKER:--bogus LINKER:-z,bogus AS LINK)
  gpuprobe_check_flags(${TC} first --bogus -O1 -O2 FIRST REQUIRED)
  expect_variable(first -O1)
  gpuprobe_check_flags(${TC} _ [[-DWHO=\"a b>$<c\"]] TARGET test::flags)
  gpuprobe_check_flags(${TC} _ LINKER:-z,now LINK TARGET test::flags)
  add_executable(main main.cu other.cpp)
  set_source_files_properties(main.cu PROPERTIES LANGUAGE ${TC})
  target_link_libraries(main PRIVATE test::flags)"
)

if(LANE STREQUAL "nvcc-13.0")
  scenario("gpuprobe_enable(CUDA DEFAULT 80-real 90)\n${common}
    judges(--extended-lambda \"-Xfatbin -compress-all\" -Xcompiler=-Wall --compress-mode=size
           -Wno-unused -Wno-deprecated-gpu-targets \"-Xptxas -v\"
           NO -Xcompiler -Xptxas=--bogus -Wno-bogus-warning -Xcompiler=-Wno-bogus -Wgnu -cubin -Wformat-security
              -Xcompiler=-nostdinc++ --fdevice-syntax-only -dlink)
    gpuprobe_check_flags(CUDA odd \"-DE=[\" \"-DF=]\" -DG=%%SEMI%% TARGET test::flags)
    expect_equal(\"\${odd}\" \"-DE=[;-DF=];-DG=%%SEMI%%\")
    judges(-Xnvlink=--suppress-stack-size-warning NO -Xnvlink=--bogus AS DEVICE_LINK)
    gpuprobe_check_flags(CUDA _ \"-Xcompiler -Wall\" \"-Xcompiler -Wextra\" TARGET test::flags)
    string(APPEND CMAKE_CUDA_FLAGS \" -ccbin gcc -ccbin g++ -Xcompiler -w -w\")
    judges(-lineinfo NO -Wno-bogus-warning)"
    -DCMAKE_CXX_COMPILER=clang++-19
  )
  build(--verbose)
  expect_match("${output}" "-Xcompiler -Wall -Xcompiler -Wextra" "-Xlinker -z -Xlinker now")
  expect_match("${output}" " \"?-DE=.\"? \"?-DF=.\"? \"?-DG=%%SEMI%%")
  scenario_fails("gpuprobe_enable(CUDA DEFAULT 80-real 90)\ngpuprobe_check_flags(CUDA _ -O2 -Xptxas=--bogus REQUIRED)"
                 "-Xptxas=--bogus: Unknown option"
  )
elseif(LANE STREQUAL "nvcc-12.0")
  scenario("gpuprobe_enable(CUDA DEFAULT 80)\n${common}\njudges(--extended-lambda NO --compress-mode=size)")
elseif(LANE STREQUAL "nvcc-12.9")
  # It warns of sm_70 on every compile.
  scenario("gpuprobe_enable(CUDA DEFAULT 70)\n${common}\njudges(--compress-mode=size NO -Wno-bogus)")
  file(READ "${ROOT}/tests/data/profile-v1.json" profile)
  string(JSON profile SET "${profile}" toolchains CUDA driver [["535.104.05"]])
  file(WRITE "${WORK}/old.json" "${profile}")
  scenario("gpuprobe_enable(CUDA DEFAULT 70)\ninclude(judge.cmake)
    judges(--compress-mode=speed NO --compress-mode=size \"-compress-mode balance\")"
           "-DGPUPROBE_PROFILE=${WORK}/old.json"
  )
  expect_match("${output}" "zstd needs a driver for CUDA 12.4, and the profile's is for 12.2")
else()
  set(header_CUDA cuda_fp16.h)
  set(header_HIP hip/hip_runtime.h)
  set(list_CUDA 80)
  set(list_HIP "gfx90a gfx1030")
  scenario("gpuprobe_enable(${TC} DEFAULT ${list_${TC}})\n${common}
    judges(\"-include ${header_${TC}}\" -Wgnu -ffast-math \"-mllvm -inline-threshold=100\"
           NO -Wno-bogus-warning --extended-lambda \"-mllvm -bogus\" -lm -fsyntax-only --cuda-device-only --cuda-host-only)"
  )
  build()
endif()
file(READ "${WORK}/precious" content)
expect_variable(content untouched)
