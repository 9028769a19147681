# The whole catalog: on two architectures for each vendor's main lane, and on one for the others.
include("${ROOT}/tests/support/harness.cmake")
include("${ROOT}/tests/support/reports.cmake")
use_own_store()

set(list_nvcc-13.0 "75-real 100f-real")
set(list_nvcc-12.0 52-real)
set(list_nvcc-12.9 120a-real)
set(list_nvcc-13.2 90a-real)
set(list_nvcc-wheels 107f-real)
set(list_clang-19 80-real)
set(list_clang-22 90a-real)
set(list_hip-5.2 "gfx90a gfx1030")
set(list_hip-6 gfx1100)
set(list_hip-7 gfx950)
set(list_rocm gfx942)
expect_engines_agree("gpuprobe_enable(${TC} FROM ${list_${LANE}})
gpuprobe_check_features(${TC} ALL)"
)
