# `gpuprobe covers` agrees with what the driver loads.
include("${ROOT}/tests/support/gpu.cmake")

foreach(
  image
  IN
  ITEMS 80-real 80-virtual 89-virtual 90-real 90a-real 90a-virtual 100-virtual 100f-virtual 100-real
)
  scenario("gpuprobe_enable(CUDA FROM ${image})\ngpuprobe_check_features(CUDA nop RUN)\ngpuprobe_report(JSON report.json)")
  from_report(outcome 0 nop run outcome)
  set(status_right 0)
  set(status_no_image 1)
  run("${ROOT}/cmake/gpuprobe" covers cuda ${image} 9.0 EXIT ${status_${outcome}} )
  expect_match("${outcome}" "^(right|no_image)$")
endforeach()
from_report(reason 0 nop run reason)
expect_match("${outcome} ${reason}" "no_image .*error 209.*add 90 to CMAKE_CUDA_ARCHITECTURES")
