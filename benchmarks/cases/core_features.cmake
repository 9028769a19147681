set(features nop assert printf atomic_add_f64 atomic_add_f16 atomic_add_bf16 atomic_inc_u32
    atomic_cas_128 cp_async tma cluster wgmma tcgen05 mma_bf16 mma_fp8 cvt_fp4 wmma wave32 wave64)
compare_with_loop("19 CUDA features, 4 architectures" CUDA "${features}" "75;80;90a;100f" 1 12)
