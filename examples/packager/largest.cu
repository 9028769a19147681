// This does not compile for sm_75, although the packager's flags name it.
__global__ void largest(unsigned *values) {
  values[threadIdx.x] = __reduce_max_sync(~0U, values[threadIdx.x]);
}
