# Both sides time only the discovery, in a project that has enabled CUDA.
with_stopwatch(code "gpuprobe_architectures(CUDA all FROM supported FORMAT names)")
time_cold(_ "gpuprobe_enable(CUDA FROM 75-real)\n${code}\nmessage(STATUS \"targets \${all}\")")
lap_of(ours "${output}")
string(REGEX MATCH "-- targets ([^\n]+)" _ "${output}")
set(targets "${CMAKE_MATCH_1}")

with_stopwatch(code "foreach(name IN ITEMS ${targets})
  set(CMAKE_CUDA_ARCHITECTURES \${name}-real)
  try_compile(works SOURCE_FROM_CONTENT k.cu [[__global__ void k() {} int main() {}]] NO_CACHE)
  if(NOT works)
    message(FATAL_ERROR \"The answers for \${name} differ.\")
  endif()
endforeach()"
)
time_plain(_ CUDA "${code}")
lap_of(theirs "${output}")
list(LENGTH targets count)
show("discovery of ${count} targets" ${ours} ${theirs} "a try_compile each" faster 10)
