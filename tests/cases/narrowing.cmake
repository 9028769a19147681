include("${ROOT}/tests/support/harness.cmake")

scenario([[
  gpuprobe_enable(CUDA DEFAULT 80-real 90)
  function(gives expected)
    gpuprobe_architectures(CUDA list ${ARGN})
    expect_variable(list ${expected})
  endfunction()

  gives(90a-real FROM "8.0 9.0 12.0" REQUIRES wgmma)
  expect_true(TARGET GPUProbe::CUDA::wgmma)
  gives(120f-real FROM 80 86 90 120 REQUIRES cvt_fp4)
  gives(121a-real FROM 12.1a REQUIRES cvt_fp4)
  gives("89-real;120-virtual;120f-real" FROM 89-real 120 PREFER cvt_fp4)
  gives("80-real;90a-real;100f-real" FROM 7.5 8.6 8.9 9.0 10.3 12.0 WRITTEN_FOR 8.0 9.0a 10.0f)
  gives(80 FROM 13.5 WRITTEN_FOR 7.0 8.0+PTX)
  gives("" REQUIRES mfma)
  gives("" FROM REQUIRES tma)
  gives("" WRITTEN_FOR)
  gives("90-virtual;90a-real" REQUIRES tma PREFER wgmma)
  gives("100;100f" FROM 70 100f 100)
  gives(90 MINIMUM 8.6)

  gives("80;90" FORMAT names)
  gives("8.0;9.0+PTX" FORMAT torch)
  gives("-gencode=arch=compute_90a,code=sm_90a" REQUIRES wgmma FORMAT flags)
  gives("120;120a;120f;121;121a;121f" FROM supported MINIMUM 120 FORMAT names)
]]
)
