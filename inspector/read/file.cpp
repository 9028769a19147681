#include "read/file.h"

#include "formats/archive.h"
#include "formats/code_object.h"
#include "formats/cubin.h"
#include "formats/elf.h"
#include "formats/fat_binary.h"
#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "formats/pe.h"
#include "formats/ptx.h"

#include <algorithm>

namespace gpuprobe {
namespace {

constexpr std::string_view lto_ir_magic = "\355CN\177";

bool is_named_as_gpu_code(std::string_view name) {
  return ends_with_any(name, {".cubin", ".fatbin", ".ptx", ".hsaco", ".kpack"});
}

// Code for the GPU calls one of these functions at start-up, or is for one of these targets.
bool mentions_gpu_code(Bytes bytes) {
  return contains_any(bytes.text(), {"__cudaRegister", "__hipRegister", "__tgt_register", "nvptx",
                                     "amdhsa", fat_binary::magic});
}

void add_loose_image(FileReading &reading, Image image, Bytes content) {
  if (reading.depth >= Depth::stubs)
    read_kernels(image, content);
  reading.add({image}, Role::ordinary);
  reading.file.is_one_image = reading.object.empty();
}

void read_host_elf(FileReading &reading, Bytes bytes) {
  const Binary binary = elf::read(bytes);
  const auto is_gcc_lto = [](const Section &it) { return starts_with(it.name, ".gnu.lto_"); };
  // A "fat" object of GCC's has the code for LTO and the ordinary code too.
  const bool is_slim = std::any_of(binary.sections.begin(), binary.sections.end(), is_gcc_lto) &&
                       contains(binary.content_of(".strtab").text(), "__gnu_lto_slim");
  if (binary.sections.empty() && mentions_gpu_code(bytes))
    reading.file.gaps.insert("has no section table, by which its GPU code would be found");
  else if (is_slim && mentions_gpu_code(bytes))
    reading.file.gaps.insert("has code for link-time optimisation, which hides the GPU code in it");
  else
    read_sections(reading, binary, bytes);
}

void read_elf(FileReading &reading, Bytes bytes) {
  const elf::Machine machine = elf::machine_of(bytes);
  if (machine == elf::Machine::host)
    read_host_elf(reading, bytes);
  else if (machine == elf::Machine::nvidia)
    add_loose_image(reading, cubin::read(bytes), bytes);
  if (machine != elf::Machine::amd)
    return;
  if (const std::optional<Image> image = code_object::read(bytes))
    add_loose_image(reading, *image, bytes);
  else
    reading.file.gaps.insert("has a code object that does not name its target");
}

bool read_object(FileReading &reading, Bytes bytes, bool is_host_code) {
  const bool is_bitcode = bytes.starts_with("BC\xc0\xde");
  if (bytes.starts_with(elf::magic))
    read_elf(reading, bytes);
  else if (bytes.starts_with(fat_binary::magic))
    read_fat_binaries(reading, {"", bytes, bytes.size(), 0, true}, {});
  else if (starts_with_any(bytes.text(), {offload_bundle::magic, offload_bundle::compressed_magic}))
    read_bundles(reading, bytes);
  else if (pe::is_big_object(bytes) || (is_host_code && pe::may_be_one(bytes)))
    read_sections(reading, pe::read(bytes), bytes);
  else if (is_host_code && (pe::is_for_lto(bytes) || (is_bitcode && mentions_gpu_code(bytes))))
    reading.file.gaps.insert("has code for link-time optimisation, which hides any GPU code in it");
  else if (bytes.starts_with({"KPAK\1\0", 6}))
    reading.file.gaps.insert("is a kpack archive of AMD's code, which GPUProbe cannot read");
  else // Bare IR is a library of device functions, and macOS has no GPU toolkit.
    return is_bitcode ||
           starts_with_any(bytes.text(), {lto_ir_magic, "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"});
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
void read_static_library(FileReading &reading, Bytes bytes, int level) {
  if (level > 8)
    throw Unreadable("has archives in archives beyond the limit of 8 levels");
  for (const archive::Member &member : archive::read(bytes)) {
    reading.object = on_one_line(std::string(member.name));
    if (member.content.starts_with(archive::magic))
      read_static_library(reading, member.content, level + 1);
    else
      read_object(reading, member.content, true);
  }
}

bool read_ptx(FileReading &reading, Bytes bytes) {
  const std::optional<Image> image = ptx::read(bytes);
  if (image)
    add_loose_image(reading, *image, bytes);
  return image.has_value();
}

// Why a file of no known kind cannot be passed over, if it cannot.
std::string_view gap_of_unknown_file(std::string_view name, Bytes bytes) {
  const std::string_view start = bytes.text().substr(0, 64);
  const bool is_library = is_named_as_shared_library(name) || ends_with_any(name, {".a", ".lib"});
  if (starts_with(start, "version https://git-lfs.") &&
      (is_library || is_named_as_gpu_code(name) || ends_with_any(name, {".o", ".obj", ".co"})))
    return "is a Git LFS pointer, and not the file itself. Run git lfs pull";
  // Other text of such a name is a linker script, or a piece of PTX that is meant to be included.
  const bool is_text = start.size() >= 8 && start[0] != '<' && !contains(start, {"\0", 1});
  if (is_library && !is_text)
    return "is named as a library, but is empty, damaged or of an unknown format";
  const bool is_snippet = is_text && ends_with(name, ".ptx") && !contains(bytes.text(), ".entry");
  if (is_named_as_gpu_code(name) && !is_snippet)
    return "is named as GPU code, but is empty, damaged or of an unknown format";
  const std::string_view stem = name.substr(0, name.rfind('.'));
  if (ends_with_any(name, {".gz", ".xz", ".bz2", ".zst", ".lz4"}) &&
      (is_named_as_gpu_code(stem) || is_named_as_shared_library(stem)))
    return "is code that was compressed as a whole. Unpack it";
  return "";
}

} // namespace

void FileReading::has_passed(uint64_t bytes) {
  constexpr uint64_t portion = uint64_t(16) << 20U;
  const uint64_t before = passed.fetch_add(bytes);
  if (depth != Depth::list && before / portion != (before + bytes) / portion)
    release_pages();
}

void FileReading::add(const Images &images, Role role) {
  file.add(images, role, object);
  add_kernels(images, role);
}

void FileReading::add_kernels(const Images &images, Role role) {
  if (depth < Depth::stubs)
    return;
  for (const Image &image : images) {
    if (image.hides_kernels ||
        (image.target.code == Code::tile_ir && image.content == Content::kernels))
      file.unread.insert(image.target.entry());
  }
  std::optional<Source> source = source_of(images);
  if (!source)
    throw Unreadable("has a fat binary with more than the limit of 20,000,000 kernels");
  source->group.role = role;
  source->object = object;
  if (!source->kernels.empty())
    file.sources.push_back(std::move(*source));
}

bool read_file(FileReading &reading, Bytes bytes, bool is_named) {
  const std::string name = lower_case(file_name_of(reading.file.path));
  const bool is_host_code = is_named || ends_with_any(name, {".exe", ".dll", ".pyd", ".obj", ".o"});
  if (bytes.starts_with(archive::magic)) {
    read_static_library(reading, bytes, 1);
  } else if (bytes.starts_with(archive::thin_magic)) {
    reading.file.gaps.insert("is a thin archive, whose objects lie elsewhere");
  } else if (!read_object(reading, bytes, is_host_code) &&
             !((is_named || ends_with(name, ".ptx")) && read_ptx(reading, bytes))) {
    if (const std::string_view gap = gap_of_unknown_file(name, bytes); !gap.empty())
      reading.file.gaps.emplace(gap);
    return false;
  }
  reading.file.merge_device_links();
  return true;
}

bool is_named_as_text(std::string_view path) {
  return ends_with_any(path, {".py", ".pyc", ".pyi", ".h", ".hpp", ".cuh", ".inl", ".c", ".cpp",
                              ".cu", ".json", ".yaml", ".txt", ".md", ".rst", ".html", ".cmake"});
}

// libk.so.1.2 is one, and libk.so.1-gdb.py is not.
bool is_named_as_shared_library(std::string_view path) {
  const std::string name = lower_case(path);
  const std::string_view stem =
      std::string_view(name).substr(0, name.find_last_not_of("0123456789.") + 1);
  return ends_with(stem, ".so") || ends_with_any(name, {".dll", ".pyd"});
}

} // namespace gpuprobe
