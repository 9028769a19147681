// Built for every architecture in ARCHS.
__global__ void scale(float *values, float factor) { values[threadIdx.x] *= factor; }
