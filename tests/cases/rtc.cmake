include("${ROOT}/tests/support/harness.cmake")

file(
  WRITE
  "${SOURCE}/main.cpp"
  "#include HEADER\nint main() { int a, b; return VERSION(&a, &b); }\n"
)
set(
  own
  [[
  gpuprobe_define_feature(only_rtc CODE "__global__ void k(int *p) { *p = IS_RTC; }" OPTIONS -DIS_RTC=${macro})
  gpuprobe_check_features(${RTC} only_rtc)
  gpuprobe_check_features(${TC} only_rtc)
  expect_equal("${GPUPROBE_${RTC}_HAS_ONLY_RTC} ${GPUPROBE_${TC}_HAS_ONLY_RTC}" "TRUE FALSE")
  add_executable(main main.cpp)
  target_link_libraries(main PRIVATE GPUProbe::${RTC})
  target_compile_definitions(main PRIVATE "HEADER=<${header}>" VERSION=${version})
]]
)

if(TC STREQUAL "CUDA")
  scenario("set(RTC NVRTC)\nset(macro __CUDACC_RTC__)\nset(header nvrtc.h)\nset(version nvrtcVersion)
    gpuprobe_enable(NVRTC DEFAULT 75 90a 999)
    expect_variable(GPUPROBE_NVRTC_ARCHITECTURES 75 90a)
    gpuprobe_check_features(NVRTC assert atomic_add_f16 cuda_atomic wgmma cp_async mfma)
    expect_equal(\"\${GPUPROBE_NVRTC_HAS_ASSERT} \${GPUPROBE_NVRTC_HAS_ATOMIC_ADD_F16}\" \"TRUE TRUE\")
    expect_variable(GPUPROBE_NVRTC_HAS_CUDA_ATOMIC TRUE)
    expect_variable(GPUPROBE_NVRTC_WGMMA_ARCHITECTURES 90a)
    gpuprobe_architectures(NVRTC list FROM 80 120 REQUIRES cvt_fp4 FORMAT flags)
    expect_variable(list --gpu-architecture=sm_120f)
    gpuprobe_check_flags(NVRTC flags --use_fast_math --bogus -Xcompiler=-Wall -std=c++17)
    expect_variable(flags --use_fast_math -std=c++17)
    ${own}"
  )
else()
  scenario("set(RTC HIPRTC)\nset(macro __HIPCC_RTC__)\nset(header hip/hiprtc.h)\nset(version hiprtcVersion)
    gpuprobe_enable(HIPRTC DEFAULT gfx90a gfx1030)
    gpuprobe_check_features(HIPRTC assert mfma wave32)
    expect_variable(GPUPROBE_HIPRTC_HAS_ASSERT TRUE)
    expect_variable(GPUPROBE_HIPRTC_MFMA_ARCHITECTURES gfx90a)
    expect_variable(GPUPROBE_HIPRTC_WAVE32_ARCHITECTURES gfx1030)
    gpuprobe_architectures(HIPRTC list FROM gfx908 gfx9999)
    expect_variable(list gfx908)
    gpuprobe_check_flags(HIPRTC flags -ffast-math --bogus -Wno-bogus)
    expect_variable(flags -ffast-math)
    ${own}

    # A crash costs one answer, and is not stored.
    gpuprobe_define_feature(crashes CODE \"#pragma clang __debug crash\n__global__ void k() {}\")
    gpuprobe_define_feature(follows CODE \"#define X\n__global__ void k() {}\")
    gpuprobe_check_features(HIPRTC crashes follows)
    expect_equal(\"\${GPUPROBE_HIPRTC_HAS_CRASHES} \${GPUPROBE_HIPRTC_HAS_FOLLOWS}\" \"NOTFOUND TRUE\")"
  )
  configure()
  expect_match("${output}" "new questions: 2 ")
endif()
build()
run("${BUILD}/main")
file(GLOB drivers "${BUILD}/CMakeFiles/GPUProbe/programs/*")
list(LENGTH drivers count)
expect_variable(count 1)
