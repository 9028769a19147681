# Both sides time only the checks, in a project that has enabled CUDA for the same list.
set(
  flags
  --extended-lambda
  --expt-relaxed-constexpr
  --use_fast_math
  -lineinfo
  --compress-mode=size
  -Xfatbin=-compress-all
  -Xcompiler=-Wall
  -Xcompiler=-Wextra
  -Xcompiler=-fPIC
  -Xptxas=-O3
  -Xptxas=--warn-on-spills
  --threads=2
  -std=c++17
  -O3
  --ftz=true
  --diag-suppress=177
  -Wno-deprecated-gpu-targets
  --default-stream=per-thread
  --bogus
  -Xptxas=--bogus
)
set(list "80-real;90")

with_stopwatch(code "gpuprobe_check_flags(CUDA accepted ${flags})")
set(tell "\nmessage(STATUS \"accepted \${accepted}\")")
time_cold(_ "gpuprobe_enable(CUDA FROM ${list})\n${code}${tell}")
lap_of(ours "${output}")
string(REGEX MATCH "-- accepted [^\n]+" our_answers "${output}")

with_stopwatch(code "foreach(flag IN ITEMS ${flags})
  string(MAKE_C_IDENTIFIER has\${flag} has)
  check_compiler_flag(CUDA \${flag} \${has})
  if(\${has})
    list(APPEND accepted \${flag})
  endif()
endforeach()"
)
time_plain(
  _ CUDA "include(CheckCompilerFlag)\nset(CMAKE_CUDA_ARCHITECTURES ${list})\n${code}${tell}"
)
lap_of(theirs "${output}")
string(REGEX MATCH "-- accepted [^\n]+" their_answers "${output}")
expect_equal("${our_answers}" "${their_answers}")
show("20 flags, 2 architectures" ${ours} ${theirs} check_compiler_flag faster 5)
