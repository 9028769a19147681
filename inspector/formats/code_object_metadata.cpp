#include "formats/code_object_metadata.h"

#include "formats/message_pack.h"

#include <algorithm>

namespace gpuprobe::code_object {
namespace {

Argument take_argument(MessagePack &pack) {
  Argument argument;
  pack.for_each_member([&](std::string_view key) {
    if (key == ".value_kind")
      argument.kind = pack.string();
    else if (key == ".offset" || key == ".size")
      (key == ".size" ? argument.size : argument.offset) = pack.number();
    else
      pack.skip();
  });
  return argument;
}

Metadata take_kernel(MessagePack &pack) {
  Metadata kernel;
  pack.for_each_member([&](std::string_view key) {
    if (key == ".symbol")
      kernel.descriptor = pack.string();
    else if (key == ".args")
      pack.for_each_item([&] { kernel.arguments.push_back(take_argument(pack)); });
    else
      kernel.numbers[key] = static_cast<uint32_t>(pack.number());
  });
  return kernel;
}

} // namespace

// A link of several objects leaves a note for each.
std::optional<std::vector<Metadata>> metadata_in(Bytes notes) {
  constexpr Field name_size{0, 4};
  constexpr Field content_size{4, 4};
  constexpr Field type{8, 4};
  constexpr uint64_t nt_amdgpu_metadata = 32;
  const auto aligned = [](uint64_t size) { return (size + 3) / 4 * 4; };
  std::optional<std::vector<Metadata>> kernels;
  while (notes.size() >= 12) {
    const uint64_t start = 12 + aligned(notes[name_size]);
    MessagePack pack(notes.part(start, notes[content_size], "a note"));
    if (notes[type] == nt_amdgpu_metadata) {
      std::vector<Metadata> &all = kernels ? *kernels : kernels.emplace();
      pack.for_each_member([&](std::string_view key) {
        if (key == "amdhsa.kernels")
          pack.for_each_item([&] { all.push_back(take_kernel(pack)); });
        else
          pack.skip();
      });
    }
    notes = notes.from(std::min(start + aligned(notes[content_size]), notes.size()));
  }
  return kernels;
}

Figures figures_of(const Metadata &kernel) {
  Figures figures;
  figures.registers = kernel[".vgpr_count"];
  if (kernel[".uses_dynamic_stack"].value_or(0) == 0)
    figures.stack = kernel[".private_segment_fixed_size"];
  figures.shared = kernel[".group_segment_fixed_size"];
  if (const Figure vector = kernel[".vgpr_spill_count"])
    figures.spills = *vector + kernel[".sgpr_spill_count"].value_or(0);
  figures.max_threads = kernel[".max_flat_workgroup_size"];
  return figures;
}

} // namespace gpuprobe::code_object
