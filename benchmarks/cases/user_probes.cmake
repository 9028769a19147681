# One probe in ten does not compile.
set(LAUNCHER /usr/bin/time --format "peak %M")
foreach(count IN ITEMS 60 600)
  set(body "gpuprobe_enable(CUDA DEFAULT 80)\n")
  set(names "")
  foreach(number RANGE 1 ${count})
    string(REGEX REPLACE "^.*0$" "undeclared" value ${number})
    string(
      APPEND
      body
      "gpuprobe_define_feature(p${number} CODE [[__global__ void k(int *p) { *p = ${value}; }]])\n"
    )
    list(APPEND names p${number})
  endforeach()
  time_cold(time_${count} "${body}gpuprobe_check_features(CUDA ${names})
    expect_equal(\"\${GPUPROBE_CUDA_HAS_P59} \${GPUPROBE_CUDA_HAS_P60}\" \"TRUE FALSE\")"
  )
endforeach()
string(REGEX MATCH "peak ([0-9]+)" _ "${output}")
math(EXPR megabytes "${CMAKE_MATCH_1} / 1024")
show(
  "600 user probes (largest process: ${megabytes} MB)" ${time_600} ${time_60} "60 of them" "as long"
  10
)
