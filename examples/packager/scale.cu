// Built for every architecture in the packager's flags.
__global__ void scale(float *values, float factor) { values[threadIdx.x] *= factor; }
