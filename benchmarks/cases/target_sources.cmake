# The baseline asks less: the twenty calls also try the f and a forms where an entry lacks a feature.
set(
  features
  cp_async
  tma
  cluster
  wgmma
  tcgen05
  mma_bf16
  mma_fp8
  cvt_fp4
  atomic_cas_128
  atomic_add_bf16
  ldmatrix
  stmatrix
  mbarrier
  elect_sync
  setmaxnreg
  reduce_sync
  mma_tf32
  mma_f64
  cvt_fp8
  multimem
)
set(enable "gpuprobe_enable(CUDA DEFAULT 80 90 100 120)\n")
set(calls "add_library(k)\n")
foreach(feature IN LISTS features)
  file(WRITE "${SOURCE}/${feature}.cu" "")
  string(APPEND calls "gpuprobe_target_sources(k REQUIRES ${feature} SOURCES ${feature}.cu)\n")
endforeach()
time_cold(twenty "${enable}${calls}")
time_cold(one "${enable}gpuprobe_check_features(CUDA ${features})")
show("20 gpuprobe_target_sources calls" ${twenty} ${one} "one gpuprobe_check_features" "as long" 2)
