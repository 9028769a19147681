# Medians of three.
set(
  body
  [[
  gpuprobe_enable(CUDA DEFAULT 75 80 90 120)
  gpuprobe_check_features(CUDA assert atomic_add_f16 atomic_add_bf16 cp_async tma cluster wgmma
                          mma_bf16 mma_fp8 cvt_fp4)
  gpuprobe_check_flags(CUDA flags --extended-lambda --expt-relaxed-constexpr --use_fast_math -lineinfo
                       --compress-mode=size -Xfatbin=-compress-all -Xcompiler=-Wall -Xcompiler=-Wextra
                       --bogus -Xptxas=--bogus)
]]
)
function(time_typical out)
  time_cold(${out} "${body}" ${ARGN})
  return(PROPAGATE ${out} output)
endfunction()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set(target 2.3)
if(cores GREATER_EQUAL 16)
  set(target 1.6)
endif()

median_of_three(bare time_bare CUDA)
median_of_three(bare_again time_configure)
median_of_three(cold time_typical)
show(
  "typical project: 4 architectures, 10 features, 10 flags of which two are refused" ${cold} ${bare} "bare configure"
  "as long" ${target}
)

median_of_three(again time_configure --log-level=VERBOSE)
expect_no_match("${output}" "new questions")
math(EXPR allowance "${cold} * 3 / 100")
math(EXPR four_bare "${bare_again} * 4")
if(four_bare GREATER allowance)
  show("its unchanged reconfigure" ${again} ${bare_again} "bare reconfigure" "as long" 4)
else()
  show("its unchanged reconfigure" ${again} ${allowance} "3% of the cold one" "as long" 1)
endif()

median_of_three(enable time_cold "gpuprobe_enable(CUDA DEFAULT 75 80 90 120)")
show("its `gpuprobe_enable` alone" ${enable} ${bare} "bare configure" "as long" 1.35)
median_of_three(enable time_cold "gpuprobe_enable(CUDA DEFAULT 75 80 90 120)" -DCMAKE_CUDA_FLAGS=--extended-lambda)
show("the same with `CMAKE_CUDA_FLAGS`" ${enable} ${bare} "bare configure" "as long" 1.35)
file(WRITE "${WORK}/toolchain.cmake" "set(CMAKE_CUDA_FLAGS_INIT -lineinfo)\n")
median_of_three(enable time_cold "gpuprobe_enable(CUDA DEFAULT 75 80 90 120)" --toolchain "${WORK}/toolchain.cmake")
show("the same with a toolchain file" ${enable} ${bare} "bare configure" "as long" 1.35)

time_typical(_ "-DGPUPROBE_CACHE_DIR=${WORK}/cache")
file(
  COPY "${ROOT}/cmake" "${ROOT}/modules" "${ROOT}/probes" "${ROOT}/tests"
  DESTINATION "${WORK}/copy"
)
set(ROOT "${WORK}/copy")
median_of_three(warm time_typical "-DGPUPROBE_CACHE_DIR=${WORK}/cache")
show("its new build tree, with another copy's cache" ${warm} ${bare} "bare configure" "as long" 1.15)
