#include "formats/image.h"

#include "formats/code_object.h"
#include "formats/cubin.h"
#include "formats/elf.h"
#include "formats/ptx.h"

namespace gpuprobe {
namespace {

std::optional<Kernels> kernels_of_any_format(const Image &image, Bytes content) {
  if (image.target.vendor() == Vendor::amd)
    return code_object::kernels_in(content, image.target);
  if (image.target.code == Code::machine && content.starts_with(elf::magic))
    return cubin::kernels_in(content, image);
  // nvcc can obfuscate PTX.
  if (image.target.code == Code::portable && contains(content.text(), ".target"))
    return ptx::kernels_in(content);
  return std::nullopt;
}

} // namespace

// Whether a file loads does not depend on this, so what cannot be made out here is no error.
void read_kernels(Image &image, Bytes content) try {
  if (std::optional<Kernels> kernels = kernels_of_any_format(image, content))
    image.code = std::make_shared<const Kernels>(std::move(*kernels));
  image.hides_kernels = image.code == nullptr;
} catch (const Damaged &) {
  image.hides_kernels = true;
}

} // namespace gpuprobe
