# What HIP 5.2 with clang 15 must answer. The values are model-labelled and were then checked
# against the compiler. Opened for them: the target features of clang's AMDGPU builtins
# (BuiltinsAMDGPU.def), LLVM's "Syntax of gfx908 Instructions", and HIP's headers.

set(no_instruction "instruction not supported on this GPU")

# Basics. malloc depends on whether clang is told HIP's version, so the HIP 6 lane shows it.
expect(nop HAS gfx803 gfx90a gfx1030)
expect(assert HAS gfx90a)
expect(printf HAS gfx90a)
expect(trap HAS gfx90a)
expect(int128 HAS gfx90a)
expect(ldg HAS gfx90a)

# Atomics
expect(atomic_add_f32 HAS gfx90a)
expect(atomic_add_f64 HAS gfx803 gfx90a)
expect(atomic_add_system HAS gfx90a)
expect(atomic_add_u32 HAS gfx90a)
expect(atomic_add_u64 HAS gfx90a)
expect(atomic_and_u64 HAS gfx90a)
expect(atomic_cas_64 HAS gfx90a)
expect(atomic_cas_system HAS gfx90a)
expect(atomic_dec_u32 HAS gfx90a)
expect(atomic_exch_u64 HAS gfx90a)
expect(atomic_inc_u32 HAS gfx90a)
expect(atomic_max_f64 HAS gfx90a)
expect(atomic_max_i64 LACKS gfx90a BECAUSE "no matching function for call to 'atomicMax'")
expect(atomic_max_u64 HAS gfx90a)
expect(atomic_min_f32 HAS gfx90a)
expect(atomic_min_i64 LACKS gfx90a BECAUSE "no matching function for call to 'atomicMin'")
expect(atomic_or_u64 HAS gfx90a)
expect(atomic_sub_u32 HAS gfx90a)
expect(atomic_sub_u64 HAS gfx90a)
expect(atomic_xor_u64 HAS gfx90a)
expect(atomic_add_f32_hw HAS gfx90a LACKS gfx908 gfx1030 BECAUSE "fadd_f32' needs target feature")
expect(atomic_add_f64_hw HAS gfx90a LACKS gfx908 gfx1030 BECAUSE "fadd_f64' needs target feature")
expect(atomic_add_f16x2_hw HAS gfx90a LACKS gfx906 BECAUSE "fadd_v2f16' needs target feature")
expect(atomic_add_bf16x2_hw HAS gfx940 LACKS gfx90a BECAUSE "fadd_v2bf16' needs target feature")

# Number formats and arithmetic
expect(f16 HAS gfx90a)
expect(f16x2 HAS gfx90a)
expect(bf16 LACKS gfx90a BECAUSE "undeclared identifier '__float2bfloat16'")
expect(fp8 LACKS gfx90a BECAUSE "unknown type name '__hip_fp8_e4m3_fnuz'")
expect(cvt_fp8 HAS gfx940 LACKS gfx90a BECAUSE "cvt_pk_fp8_f32' needs target feature")
expect(dot2_f16 HAS gfx906 gfx1030 LACKS gfx803 BECAUSE "fdot2' needs target feature")
expect(dot4_i8 HAS gfx906 gfx1030 LACKS gfx803 BECAUSE "sdot4' needs target feature")
expect(dot8_i4 HAS gfx906 gfx1030 LACKS gfx803 BECAUSE "sdot8' needs target feature")

# Wavefronts and groups
expect(wave32 HAS gfx1030 LACKS gfx90a BECAUSE "invalid operand for instruction")
expect(wave64 HAS gfx90a LACKS gfx1030 BECAUSE "invalid operand for instruction")
expect(ballot HAS gfx90a gfx1030)
expect(shfl HAS gfx90a gfx1030)
expect(ballot_sync LACKS gfx90a BECAUSE "undeclared identifier '__ballot_sync'")
expect(shfl_sync LACKS gfx90a BECAUSE "undeclared identifier '__shfl_xor_sync'")
expect(match_sync LACKS gfx90a BECAUSE "undeclared identifier '__match_any_sync'")
expect(reduce_sync LACKS gfx90a BECAUSE "undeclared identifier '__reduce_add_sync'")
expect(syncwarp LACKS gfx90a BECAUSE "undeclared identifier '__syncwarp'")
expect(dpp HAS gfx803 gfx90a gfx1030)
expect(permlane16 HAS gfx1030 LACKS gfx90a BECAUSE "permlanex16' needs target feature")
expect(cooperative_groups HAS gfx90a)
expect(grid_sync HAS gfx90a)

# Matrix cores
expect(mfma HAS gfx908 gfx90a LACKS gfx906 gfx1030 BECAUSE "needs target feature mai-insts")
expect(mfma_i8 HAS gfx908 gfx940 LACKS gfx906 BECAUSE "needs target feature mai-insts")
expect(mfma_bf16 HAS gfx90a gfx940 LACKS gfx908 BECAUSE "${no_instruction}")
expect(mfma_f64 HAS gfx90a gfx940 LACKS gfx908 BECAUSE "${no_instruction}")
expect(mfma_xf32 HAS gfx940 LACKS gfx90a BECAUSE "${no_instruction}")
expect(mfma_sparse HAS gfx940 LACKS gfx90a BECAUSE "${no_instruction}")
expect(mfma_fp8 HAS gfx940 LACKS gfx90a BECAUSE "fp8_fp8' needs target feature")
expect(wmma LACKS gfx90a gfx1030 BECAUSE "needs target feature gfx11-insts")
