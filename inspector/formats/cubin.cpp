#include "formats/cubin.h"

#include "formats/elf.h"

namespace gpuprobe::cubin {
namespace {

constexpr Field abi_version{8, 1};
constexpr Field old_toolkit{20, 4}; // 129 for 12.9
constexpr uint64_t first_new_abi = 8;

// Where e_flags keeps them.
struct Flags {
  Field capability, specific_byte;
  uint64_t specific_bit;
};

Flags flags_of(Bytes file) {
  constexpr Field elf_class{4, 1};
  const uint64_t start = file[elf_class] == 1 ? 36 : 48;
  if (file[abi_version] < first_new_abi)
    return {{start, 1}, {start + 1, 1}, 8};
  return {{start + 1, 1}, {start, 1}, 8};
}

// It holds ptxas's version and its command line.
std::string_view toolkit_note(const Binary &binary) {
  return binary.content_of(".note.nv.tkinfo").text().substr(0, 4096);
}

CudaVersion toolkit_of(Bytes file, std::string_view note) {
  constexpr std::string_view word = "release ";
  if (contains(note, word))
    return cuda_version_of(note.substr(note.find(word) + word.size(), 8));
  const int number = static_cast<int>(file[old_toolkit] % 1000);
  return number >= 80 ? cuda_version(number / 10, number % 10) : 0;
}

// Every kernel has a section of constants for its parameters.
constexpr std::string_view parameters = ".nv.constant0.";

void describe(Image &image, Bytes file, const Binary &binary) {
  bool has_data = false;
  bool is_placeholder = false;
  for (const Section &section : binary.sections) {
    has_data |= section.size != 0 &&
                starts_with_any(section.name, {".text.", ".nv.global", ".nv.constant"});
    // With --enable-tile, a source without tile kernels gets this one.
    if (section.name == ".nv.constant0.__$dummy_kernel")
      is_placeholder = true;
    else if (starts_with(section.name, parameters) && !image.has_enough_kernels())
      image.kernels.emplace_back(section.name.substr(parameters.size()));
  }
  image.content = has_data && !is_placeholder ? Content::data : Content::nothing;
  image.content = image.kernels.empty() ? image.content : Content::kernels;
  image.toolkit = toolkit_of(file, toolkit_note(binary));
}

} // namespace

Image read(Bytes file) {
  const Binary binary = elf::read(file);
  const Flags flags = flags_of(file);
  Image image;
  image.bytes = file.size();
  image.target.capability = static_cast<int>(file[flags.capability]);
  if (image.target.capability < 10 || binary.sections.empty())
    throw Damaged("a cubin has no architecture or no sections");
  if ((file[flags.specific_byte] & flags.specific_bit) != 0 ||
      is_specific(binary.content_of(".nv.compat")))
    image.target.form = Form::specific;
  else if (contains(toolkit_note(binary), "sm_" + image.target.processor() + "f"))
    image.target.form = Form::family;
  describe(image, file, binary);
  return image;
}

void look_inside(Image &image, Bytes file) {
  if (file.starts_with(elf::magic))
    describe(image, file, elf::read(file));
}

bool look_at_start(Image &image, Bytes start) {
  const std::string_view text = start.text();
  const size_t note = std::min(text.find("Cuda compilation tools, release "), text.size());
  const bool has_note = text.size() - note >= 64;
  if (!start.starts_with(elf::magic) || (!has_note && start[abi_version] >= first_new_abi))
    return false;
  const std::string marker = '\0' + std::string(parameters);
  for (size_t at = text.find(marker); at != std::string_view::npos && !image.has_enough_kernels();
       at = text.find(marker, at + 1))
    add_once(image.kernels, std::string(start.name(at + marker.size())));
  image.toolkit = toolkit_of(start, text.substr(note, 64));
  return !image.kernels.empty();
}

// The table of sections' names comes first, and the next table starts as that one does.
std::optional<std::set<std::string_view>> symbols_at_start(Bytes start) {
  constexpr std::string_view first_name{"\0.shstrtab\0", 11};
  const size_t first = start.text().find(first_name);
  const size_t next = first > 1024 ? first : start.text().find(first_name, first + 1);
  if (first > 1024 || next == std::string_view::npos)
    return std::nullopt;
  std::set<std::string_view> symbols;
  for (const std::string_view name : split(start.text().substr(first, next - first), {"\0", 1})) {
    if (starts_with(name, ".nv.info."))
      symbols.insert(name.substr(9));
  }
  return symbols;
}

// Toolkits that have this record put it first: its format, its attribute, and the value.
bool is_specific(Bytes records) { return records.starts_with("\x02\x09\x01"); }

} // namespace gpuprobe::cubin
