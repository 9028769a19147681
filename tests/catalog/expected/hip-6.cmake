# What HIP 6.2's headers with clang 19 must answer, where HIP 5.2 cannot show it. The values are
# model-labelled and were then checked against the compiler. Opened for them: the target features
# of clang's AMDGPU builtins (BuiltinsAMDGPU.def), and HIP's headers.

expect(malloc HAS gfx942)
expect(atomic_max_i64 HAS gfx942)
expect(atomic_min_i64 HAS gfx942)
expect(bf16 HAS gfx942)
expect(fp8 HAS gfx942)

expect(wave32 HAS gfx1100 LACKS gfx942 BECAUSE "invalid operand for instruction")
expect(wave64 HAS gfx942 LACKS gfx1100 BECAUSE "invalid operand for instruction")

expect(dot2_bf16 HAS gfx1100 LACKS gfx942 BECAUSE "fdot2_f32_bf16' needs target feature")
expect(dot4_i8 HAS gfx942 LACKS gfx1100 BECAUSE "sdot4' needs target feature")
expect(dot4_iu8 HAS gfx1100 LACKS gfx942 BECAUSE "sudot4' needs target feature")
expect(dot4_fp8 HAS gfx1201 LACKS gfx1100 BECAUSE "dot4_f32_fp8_fp8' needs target feature")

expect(mfma HAS gfx942 LACKS gfx1100 BECAUSE "needs target feature mai-insts")
expect(wmma HAS gfx1100 gfx1201 LACKS gfx942 BECAUSE "needs target feature gfx11-insts")
expect(wmma_bf16 HAS gfx1100 gfx1201 LACKS gfx942 BECAUSE "needs target feature gfx11-insts")
expect(wmma_i8 HAS gfx1100 gfx1201 LACKS gfx942 BECAUSE "needs target feature gfx11-insts")
expect(wmma_fp8 HAS gfx1201 LACKS gfx1100 BECAUSE "needs target feature gfx12-insts")
expect(wmma_sparse HAS gfx1201 LACKS gfx1100 BECAUSE "needs target feature gfx12-insts")
