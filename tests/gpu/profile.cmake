# A recorded profile gives, with the device hidden, the answers that the device gives.
include("${ROOT}/tests/support/gpu.cmake")

run("${ROOT}/cmake/gpuprobe" profile)
file(WRITE "${WORK}/node.json" "${stdout}")
set(ENV{CUDA_VISIBLE_DEVICES} 99)
scenario([[
  gpuprobe_enable(NVRTC)
  expect_variable(GPUPROBE_CUDA_ARCHITECTURES 90-real)
  gpuprobe_check_features(CUDA nop assert tma REQUIRED RUN)
  gpuprobe_check_features(NVRTC assert REQUIRED RUN)
]] "-DGPUPROBE_PROFILE=${WORK}/node.json"
)
