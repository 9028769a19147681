# What nvcc 12.9 must answer where 12.0 differs: its cuda_bf16.h emulates these below sm_80. The
# values are model-labelled, and were checked against the compiler.

expect(atomic_add_bf16 HAS 75)
expect(atomic_add_bf16x2 HAS 75)
expect(bf16 HAS 75)
