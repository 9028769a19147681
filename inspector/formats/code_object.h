// AMD's machine code, as LLVM's AMDGPUUsage describes it.
#pragma once

#include "formats/bytes.h"
#include "model/package.h"

#include <optional>

namespace gpuprobe::code_object {

// gfx90a:xnack+ for "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", however the triple is spelled.
std::optional<Target> target_in(std::string_view triple_and_id);

// A code object that is in no bundle. Nothing if its metadata names no target, as before version 4.
std::optional<Image> read(Bytes file);
// Sets the content and the kernels of <image>.
void look_inside(Image &image, Bytes file);
// Nothing for bitcode, SPIR-V, or a code object from before version 3.
std::optional<Kernels> kernels_in(Bytes file, const Target &target);

} // namespace gpuprobe::code_object
