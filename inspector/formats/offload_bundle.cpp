#include "formats/offload_bundle.h"

#include "formats/code_object.h"
#include "formats/image.h"

#include <algorithm>

namespace gpuprobe::offload_bundle {
namespace {

constexpr Field entry_count{24, 8};
constexpr uint64_t first_entry = 32;
constexpr Field code_offset{0, 8};
constexpr Field code_size{8, 8};
constexpr Field id_size{16, 8};
constexpr uint64_t id_offset = 24;

constexpr Field compressed_version{4, 2};
constexpr Field compression_method{6, 2};
constexpr uint64_t hash_size = 8;

void add_image(Bundle &bundle, Bytes id, Bytes code, bool wants_kernels) {
  if (const std::optional<Target> target = code_object::target_in(id.name(0))) {
    Image &image = bundle.images.emplace_back();
    image.target = *target;
    image.bytes = code.size();
    code_object::look_inside(image, code);
    if (wants_kernels)
      read_kernels(image, code);
  } else if (!id.starts_with("host-")) {
    bundle.has_other_targets = true;
  }
}

Bundle read_plain(Bytes start, bool wants_kernels) {
  if (!start.starts_with(magic))
    throw Damaged("an offload bundle has no header");
  Bundle bundle;
  uint64_t position = first_entry;
  uint64_t total = 0;
  for (uint64_t left = start[entry_count]; left != 0; --left) {
    const Bytes entry = start.from(position);
    const Bytes code = start.part(entry[code_offset], entry[code_size], "an image");
    const Bytes id = entry.part(id_offset, entry[id_size], "an image");
    position += id_offset + id.size();
    bundle.size = std::max(bundle.size, entry[code_offset] + code.size());
    // Otherwise a small file could take long.
    total += code.size();
    if (total > start.size())
      throw Damaged("its images overlap");
    add_image(bundle, id, code, wants_kernels);
  }
  bundle.size = std::max(bundle.size, position);
  return bundle;
}

// Since version 2 the size of the whole comes first, and version 3 has wider numbers.
Field unpacked_size_field(uint64_t version) {
  const uint64_t width = version == 3 ? 8 : 4;
  return {version == 1 ? 8 : 8 + width, width};
}

// The images share its size as they do when they are unpacked.
Bundle read_compressed(Bytes start, UnpackedBytes &so_far, bool wants_kernels) {
  const uint64_t version = start[compressed_version];
  if (version < 1 || version > 3 || start[compression_method] > 1)
    throw Unreadable("has a compressed offload bundle of an unknown kind. Update GPUProbe");
  const Field size = unpacked_size_field(version);
  const uint64_t header_size = size.offset + size.width + hash_size;
  const Method method = start[compression_method] == 1 ? Method::zstd : Method::zlib;
  const Unpacked unpacked({method, start.from(header_size), start[size]}, so_far);
  Bundle bundle = read_plain(unpacked.bytes(), wants_kernels);
  for (Image &image : bundle.images)
    image.bytes = image.bytes * unpacked.stream_size() / start[size];
  bundle.size = header_size + unpacked.stream_size();
  return bundle;
}

} // namespace

Bundle read(Bytes start, UnpackedBytes &so_far, bool wants_kernels) {
  return start.starts_with(compressed_magic) ? read_compressed(start, so_far, wants_kernels)
                                             : read_plain(start, wants_kernels);
}

} // namespace gpuprobe::offload_bundle
