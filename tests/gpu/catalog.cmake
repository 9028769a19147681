# Every probe that Hopper has, and that has a run check, runs right: offline and through NVRTC.
include("${ROOT}/tests/support/gpu.cmake")

scenario([[
  gpuprobe_enable(CUDA FROM 90a-real)
  gpuprobe_enable(NVRTC)
  gpuprobe_check_features(CUDA ALL RUN)
  gpuprobe_check_features(NVRTC ALL RUN)
  gpuprobe_report(JSON report.json)
  foreach(feature IN ITEMS NOP ASSERT TRAP PRINTF ATOMIC_INC_U32 ATOMIC_DEC_U32 ATOMIC_CAS_128 WGMMA)
    expect_variable(GPUPROBE_CUDA_RUNS_${feature} TRUE)
    expect_variable(GPUPROBE_NVRTC_RUNS_${feature} TRUE)
  endforeach()
]] -DCMAKE_BUILD_TYPE=Release
)
expect_no_match("${output}" "Assertion|thread 8191")
expect_no_match("${output}" "[a-z0-9_]+ yes (wrong|faulted|no image|crashed|timed out)")
file(READ "${BUILD}/report.json" report)
expect_no_match(
  "${report}" "run check does not compile[^\"]*|(loading|launching|finding the kernel): [^\"]*"
)
