// NVIDIA's fat binaries, wherever a file keeps them.
#include "formats/fat_binary.h"
#include "judge/parts.h"
#include "read/file.h"
#include "system/threads.h"

#include <algorithm>

namespace gpuprobe {
namespace {

struct Found {
  uint64_t offset;
  Bytes whole;
  Images images = {};
  bool has_unknown_entries = false;
  std::string caution = {};
};

std::set<Target> images_taken(const fat_binary::FatBinary &content,
                              const std::vector<Device> &devices) {
  const Group group{Role::ordinary, fat_binary::images_of(content), 1, {}};
  std::set<Target> taken;
  for (const Device &device : devices) {
    if (const Image *image = image_taken(group, device))
      taken.insert(image->target);
  }
  for (const Image &image : devices.empty() ? group.images : Images())
    taken.insert(image.target);
  return taken;
}

void open_found(FileReading &reading, Found &found) {
  fat_binary::FatBinary content = fat_binary::read(found.whole);
  try {
    if (reading.depth == Depth::kernels)
      fat_binary::read_kernels(content, reading.unpacked);
    else if (reading.depth == Depth::stubs)
      fat_binary::read_kernels_if_in_doubt(content, images_taken(content, reading.devices),
                                           reading.unpacked);
    else if (reading.depth != Depth::list)
      fat_binary::look_inside(content, reading.unpacked);
  } catch (const MissingLibrary &missing) {
    found.caution =
        missing.what() + std::string(". Until then, all of that counts as holding kernels");
    for (fat_binary::Entry &entry : content.entries)
      entry.image.hides_kernels = entry.image.code == nullptr;
  }
  found.images = fat_binary::images_of(content);
  found.has_unknown_entries = content.has_unknown_entries;
  reading.has_passed(found.whole.size());
}

void open_all(FileReading &reading, std::vector<Found> &all) {
  in_parallel(all.size(), [&](size_t index) { open_found(reading, all[index]); });
  for (const Found &found : all) {
    if (!found.caution.empty())
      reading.file.cautions.insert(found.caution);
  }
}

std::vector<Found> all_in_section(FileReading &reading, Bytes section) {
  std::vector<Found> all;
  for (Bytes rest = section.after_padding(); rest.size() != 0;) {
    all.push_back({section.size() - rest.size(), fat_binary::first_of(rest)});
    reading.has_passed(all.back().whole.size());
    rest = rest.from(all.back().whole.size()).after_padding();
  }
  open_all(reading, all);
  return all;
}

bool has_code(const Images &images, Code code) {
  return std::any_of(images.begin(), images.end(),
                     [&](const Image &image) { return image.target.code == code; });
}

// What LTO's code will run on is up to a link that is yet to come. A library that keeps such code
// as data does that link itself, for the GPU that it finds.
void add_found(FileReading &reading, const Found &found, Role role) {
  const bool awaits_link = role != Role::embedded && has_code(found.images, Code::lto_ir) &&
                           !has_code(found.images, Code::machine);
  if (found.has_unknown_entries || awaits_link)
    reading.file.gaps.insert("has GPU code that is neither machine code nor PTX, such as LTO's");
  reading.add(found.images, role);
}

// libcudadevrt has images for every device, which says nothing about the program.
bool is_device_runtime(const Images &images) {
  return std::any_of(images.begin(), images.end(), [](const Image &image) {
    return std::any_of(image.kernels.begin(), image.kernels.end(), is_toolkits_kernel);
  });
}

// Those that start within <size> bytes of <start>. The search goes by the magic's rarest byte.
std::vector<Found> search(Bytes data, uint64_t start, uint64_t size) {
  constexpr size_t rarest = 3;
  const std::string_view text = data.text().substr(0, start + size + rarest);
  std::vector<Found> all;
  for (size_t at = start + rarest;
       (at = text.find(fat_binary::magic[rarest], at)) != std::string_view::npos; ++at) {
    if (text[at - 1] != fat_binary::magic[rarest - 1])
      continue;
    if (const std::optional<Bytes> whole = fat_binary::recognise(data.from(at - rarest))) {
      all.push_back({at - rarest, *whole});
      at += whole->size() - 1;
    }
  }
  return all;
}

} // namespace

void read_fat_binaries(FileReading &reading, const Section &section,
                       const std::set<uint64_t> &linked) {
  for (const Found &found : all_in_section(reading, section.content)) {
    const bool is_linked = linked.count(section.address + found.offset) != 0;
    add_found(reading, found, is_linked ? Role::device_linked : Role::ordinary);
  }
}

// Relocatable code counts on its own only until the host's link.
void read_relocatable_code(FileReading &reading, const Section &section, bool is_in_linked_file) {
  if (is_in_linked_file)
    reading.file.notes.insert(
        "also holds " + std::to_string(section.size) +
        " bytes of relocatable code, for the driver to link where no image fits");
  for (const Found &found : all_in_section(reading, section.content)) {
    if (!is_device_runtime(found.images))
      reading.file.add_link_input(found.images);
    if (is_in_linked_file)
      reading.add_kernels(found.images, Role::relocatable);
    else
      add_found(reading, found, Role::relocatable);
  }
}

void read_embedded_fat_binaries(FileReading &reading, Bytes data) {
  constexpr uint64_t chunk = uint64_t(4) << 20U;
  std::vector<std::vector<Found>> chunks((data.size() + chunk - 1) / chunk);
  in_parallel(chunks.size(), [&](size_t index) {
    chunks[index] = search(data, index * chunk, chunk);
    reading.has_passed(std::min(chunk, data.size()));
  });
  std::vector<Found> all;
  for (const std::vector<Found> &in_chunk : chunks) {
    for (const Found &found : in_chunk) {
      if (all.empty() || found.offset >= all.back().offset + all.back().whole.size())
        all.push_back(found);
    }
  }
  // The file itself may be whole, and only hold data that starts like a fat binary.
  try {
    open_all(reading, all);
  } catch (const Damaged &) {
    reading.file.gaps.insert("has a fat binary among its data that cannot be read");
  }
  for (const Found &found : all)
    add_found(reading, found, Role::embedded);
}

} // namespace gpuprobe
