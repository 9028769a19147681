// The headers of HIP 5.2 for NVIDIA name the texture references that CUDA 12 removed.
#pragma once

struct textureReference;
template <class T, int dimensions, enum cudaTextureReadMode mode> struct texture;

template <class... Arguments> cudaError_t cudaBindTexture(Arguments...);
template <class... Arguments> cudaError_t cudaBindTexture2D(Arguments...);
template <class... Arguments> cudaError_t cudaBindTextureToArray(Arguments...);
template <class... Arguments> cudaError_t cudaUnbindTexture(Arguments...);
template <class... Arguments> cudaError_t cudaGetTextureAlignmentOffset(Arguments...);
