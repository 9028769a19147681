#include "formats/offload_binary.h"

#include "formats/code_object.h"
#include "formats/cubin.h"
#include "formats/elf.h"
#include "formats/image.h"

namespace gpuprobe::offload_binary {
namespace {

constexpr std::string_view version_1{"\x10\xff\x10\xad\1\0\0\0", 8};
constexpr Field whole_size{8, 8};
constexpr Field entry_offset{16, 8};
constexpr Field image_offset{24, 8};
constexpr Field image_size{32, 8};

// False for an image that cannot be read. One for the host's own processor is left out.
bool add_image(Images &images, Bytes code) {
  if (!code.starts_with(elf::magic))
    return false;
  const elf::Machine machine = elf::machine_of(code);
  if (machine != elf::Machine::nvidia && machine != elf::Machine::amd)
    return true;
  const std::optional<Image> image =
      machine == elf::Machine::amd ? code_object::read(code) : cubin::read(code);
  if (image)
    read_kernels(images.emplace_back(*image), code);
  return image.has_value();
}

} // namespace

std::optional<Images> read(Bytes section) {
  Images images;
  for (Bytes rest = section.after_padding(); rest.size() != 0;) {
    if (!rest.starts_with(version_1))
      return std::nullopt;
    const Bytes whole = rest.part(0, rest[whole_size], "an offload binary");
    const Bytes entry = whole.from(whole[entry_offset]);
    if (!add_image(images, whole.part(entry[image_offset], entry[image_size], "an image")))
      return std::nullopt;
    rest = rest.from(whole.size()).after_padding();
  }
  return images;
}

} // namespace gpuprobe::offload_binary
