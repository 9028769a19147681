// A kernel that needs Hopper, or with -DNEEDS_FORM its `a` form.
#include <cstdio>

__global__ void dot(int *p) {
#if defined(NEEDS_FORM) ? defined(__CUDA_ARCH_FEAT_SM90_ALL) : __CUDA_ARCH__ >= 900
  p[0] = __dp4a(p[1], p[2], p[3]);
#else
  printf("not built\n");
  __trap();
#endif
}
