include("${ROOT}/tests/support/gpu.cmake")

file(
  WRITE
  "${SOURCE}/own.cu"
  [[
__global__ void kernel() {}
__device__ bool count(unsigned *sum) { return atomicAdd(sum, 1) < 8192; }
__device__ bool race(volatile unsigned *sum) { return ++*sum != 0; }
__device__ bool counted(unsigned *sum) { return *sum == 8192; }
__device__ bool fault(unsigned **null) { return ++**null; }
__device__ bool hang(volatile unsigned *never) { while (*never == 0) {} return true; }
]]
)
scenario([[
  gpuprobe_enable(CUDA)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 90-real)
  gpuprobe_define_feature(right SOURCE own.cu RUN count THEN counted)
  gpuprobe_define_feature(wrong SOURCE own.cu RUN race THEN counted)
  gpuprobe_define_feature(faulted SOURCE own.cu RUN fault)
  gpuprobe_define_feature(timed_out SOURCE own.cu RUN hang)
  set(GPUPROBE_TIMEOUT 15)
  gpuprobe_check_features(CUDA faulted timed_out wrong right RUN)
  expect_equal("${GPUPROBE_CUDA_RUNS_RIGHT} ${GPUPROBE_CUDA_RUNS_WRONG}" "TRUE FALSE")
  expect_equal("${GPUPROBE_CUDA_RUNS_FAULTED} ${GPUPROBE_CUDA_RUNS_TIMED_OUT}" "FALSE NOTFOUND")
  gpuprobe_report(JSON report.json)
]]
)
foreach(feature IN ITEMS right wrong faulted timed_out)
  from_report(outcome 0 ${feature} run outcome)
  expect_variable(outcome ${feature})
endforeach()

set(body "gpuprobe_enable(CUDA FALLBACK 80)\ngpuprobe_check_features(CUDA nop assert RUN)\n")
scenario("${body}expect_variable(GPUPROBE_CUDA_RUNS_ASSERT TRUE)")
set(ENV{CUDA_VISIBLE_DEVICES} 99)
scenario("${body}expect_variable(GPUPROBE_CUDA_RUNS_ASSERT NOTFOUND)\nexpect_variable(GPUPROBE_CUDA_ARCHITECTURES 80)")
expect_match("${output}" "'native' found no CUDA device: no device is visible")
unset(ENV{CUDA_VISIBLE_DEVICES})
scenario("${body}expect_variable(GPUPROBE_CUDA_RUNS_ASSERT TRUE)" -DCMAKE_CUDA_ARCHITECTURES=80-virtual)
