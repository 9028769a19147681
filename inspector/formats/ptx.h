// PTX, as NVIDIA's "Parallel Thread Execution ISA" describes it.
#pragma once

#include "formats/bytes.h"
#include "model/package.h"

#include <optional>

namespace gpuprobe::ptx {

// The release of CUDA that brought a version of the ISA.
CudaVersion release_of(uint64_t series, uint64_t release);

// Nothing unless <file> starts with the directives .version and .target, as every module does.
std::optional<Image> read(Bytes file);
// Sets the content and the kernels of <image>.
void look_inside(Image &image, Bytes file);
Kernels kernels_in(Bytes file);

} // namespace gpuprobe::ptx
