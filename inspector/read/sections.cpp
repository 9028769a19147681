// The sections of host code that hold GPU code.
#include "formats/code_object.h"
#include "formats/fat_binary.h"
#include "formats/offload_binary.h"
#include "formats/offload_bundle.h"
#include "read/file.h"

namespace gpuprobe {
namespace {

void read_offloading_section(FileReading &reading, const Section &section, bool is_linked) {
  if (!is_linked)
    reading.file.gaps.insert("has GPU code that clang's linker wrapper is yet to link");
  else if (const std::optional<Images> images = offload_binary::read(section.content)) {
    // A fat binary is for one vendor.
    std::map<Vendor, Images> by_vendor;
    for (const Image &image : *images)
      by_vendor[image.target.vendor()].push_back(image);
    for (const auto &[vendor, own] : by_vendor)
      reading.add(own, Role::ordinary);
  } else
    reading.file.gaps.insert("has code for OpenMP offloading that GPUProbe cannot read");
}

bool is_plain_data(const Section &section) {
  return section.is_data && !starts_with_any(section.name, {".debug", ".zdebug", ".eh_frame"});
}

// The start of an ELF header, as nvcc has written it up to CUDA 12 and since, or a line of PTX.
// They are joined at run time, since this program would otherwise find them in itself.
bool has_bare_image(Bytes data) {
  const std::string elf = "\177ELF\2\1\1";
  const std::string line = "\n";
  return contains_any(data.text(), {elf + '3', elf + 'A', line + ".visible .entry "});
}

// Compilers and profilers keep such images for many ends, so they say little about a package.
void note_bare_images(FileReading &reading, const Binary &binary) {
  const auto has_one = [](const Section &it) {
    return is_plain_data(it) && has_bare_image(it.content);
  };
  if (reading.depth != Depth::list && reading.file.groups.empty() &&
      reading.file.link_inputs.empty() &&
      std::any_of(binary.sections.begin(), binary.sections.end(), has_one))
    reading.file.cautions.emplace(bare_images_caution);
}

void read_section(FileReading &reading, const Binary &binary, const Section &section) {
  if (section.is(".nv_fatbin"))
    read_fat_binaries(reading, section, fat_binary::device_linked(binary));
  else if (section.is("__nv_relfatbin"))
    read_relocatable_code(reading, section, binary.is_linked);
  else if (section.is(".hip_fatbin"))
    read_bundles(reading, section.content);
  else if (section.name == ".llvm.offloading" && section.content.size() != 0)
    read_offloading_section(reading, section, binary.is_linked);
  else if (section.name == ".rocm_kpack_ref" || section.name == ".kpackrf")
    reading.file.gaps.insert("keeps its GPU code in kpack archives, which GPUProbe cannot read");
  else if (is_plain_data(section))
    read_embedded_fat_binaries(reading, section.content);
}

// Under -fgpu-rdc, each of an object's images is a section of its own.
Images bundled_sections(const Binary &binary) {
  Images images;
  for (const Section &section : binary.sections) {
    if (!starts_with(section.name, offload_bundle::magic))
      continue;
    if (const std::optional<Target> target = code_object::target_in(section.name))
      images.push_back({*target, section.size, Content::kernels, 0, false, {}, {}, true});
  }
  return images;
}

// nvlink makes an empty image for an architecture that none of its inputs was built for.
void caution_about_device_link(File &file) {
  bool inputs_have_kernels = false;
  for (const Group &input : file.link_inputs)
    inputs_have_kernels |= input.has(Content::kernels);
  for (const Group &group : file.groups) {
    if (inputs_have_kernels && group.role == Role::device_linked && !group.has(Content::data))
      file.cautions.insert("had its device link for " + group.images.front().target.label() +
                           ", without the list of its objects, so the driver must link it anew. "
                           "Give the link the same list");
  }
}

} // namespace

void read_sections(FileReading &reading, const Binary &binary, Bytes bytes) {
  // Otherwise a small file could take long.
  uint64_t total = 0;
  for (const Section &section : binary.sections) {
    total += section.content.size();
    if (total > 2 * bytes.size())
      throw Damaged("its sections overlap");
  }
  for (const Section &section : binary.sections)
    read_section(reading, binary, section);
  reading.add(bundled_sections(binary), Role::ordinary);
  caution_about_device_link(reading.file);
  note_bare_images(reading, binary);
  const std::string_view imports = binary.content_of(".dynstr").text();
  if (binary.content_of(".gnu.offload_funcs").size() != 0 &&
      contains(imports, "GOMP_offload_register"))
    reading.file.gaps.insert("has GCC's code for offloading, which GPUProbe cannot read");
  if (contains(imports, "__cudaRegisterLinkedBinary") && fat_binary::device_linked(binary).empty())
    reading.file.gaps.insert("has relocatable GPU code and no device link, so it cannot be loaded "
                             "by itself. Link it with nvcc, or set CUDA_RESOLVE_DEVICE_SYMBOLS");
  if (!reading.file.groups.empty())
    reading.file.uses_pytorch = contains_any(imports, {"libtorch", "libc10"});
}

void read_bundles(FileReading &reading, Bytes bundles) {
  for (Bytes rest = bundles.after_padding(); rest.size() != 0;) {
    const offload_bundle::Bundle bundle =
        offload_bundle::read(rest, reading.unpacked, reading.depth >= Depth::stubs);
    if (bundle.has_other_targets)
      reading.file.gaps.insert("has GPU code for a target that is not AMD's");
    reading.add(bundle.images, Role::ordinary);
    reading.has_passed(bundle.size);
    rest = rest.from(bundle.size).after_padding();
  }
}

} // namespace gpuprobe
