#include "formats/elf.h"

#include <algorithm>

namespace gpuprobe::elf {
namespace {

constexpr Field ei_class{4, 1};
constexpr Field ei_data{5, 1};
constexpr Field e_type{16, 2};
constexpr Field e_machine{18, 2};
constexpr Field sh_name{0, 4};
constexpr Field sh_type{4, 4};

constexpr uint64_t class_32 = 1;
constexpr uint64_t data_big_endian = 2;
constexpr uint64_t type_relocatable = 1;
constexpr uint64_t em_cuda = 190;
constexpr uint64_t em_amdgpu = 224;
constexpr uint64_t sht_null = 0;
constexpr uint64_t sht_progbits = 1;
constexpr uint64_t sht_nobits = 8;
constexpr uint64_t shf_execinstr = 4;
constexpr uint64_t shn_xindex = 0xffff;

// The fields whose place depends on the size of an address.
struct Layout {
  Field e_shoff, e_shnum, e_shstrndx;
  Field sh_flags, sh_addr, sh_offset, sh_size, sh_link, sh_info;
  uint64_t entry_size;
};

constexpr Layout layout_32{{32, 4}, {48, 2}, {50, 2}, {8, 4},  {12, 4},
                           {16, 4}, {20, 4}, {24, 4}, {28, 4}, 40};
constexpr Layout layout_64{{40, 8}, {60, 2}, {62, 2}, {8, 8},  {16, 8},
                           {24, 8}, {32, 8}, {40, 4}, {44, 4}, 64};

struct SymbolLayout {
  Field st_value, st_size, st_info, st_other, st_shndx;
  uint64_t entry_size;
};

constexpr Field st_name{0, 4};
constexpr SymbolLayout symbol_32{{4, 4}, {8, 4}, {12, 1}, {13, 1}, {14, 2}, 16};
constexpr SymbolLayout symbol_64{{8, 8}, {16, 8}, {4, 1}, {5, 1}, {6, 2}, 24};

class SectionTable {
public:
  explicit SectionTable(Bytes file)
      : file_(file), at_(file[ei_class] == class_32 ? layout_32 : layout_64) {}

  // What does not fit in the header's field is in the first entry.
  uint64_t count() const {
    if (file_[at_.e_shoff] == 0)
      return 0;
    return file_[at_.e_shnum] != 0 ? file_[at_.e_shnum] : entry(0)[at_.sh_size];
  }

  Section section(uint64_t index) const {
    const uint64_t names = file_[at_.e_shstrndx];
    const Bytes table = content_of(entry(names != shn_xindex ? names : entry(0)[at_.sh_link]));
    const Bytes own = entry(index);
    const bool is_data = own[sh_type] == sht_progbits && (own[at_.sh_flags] & shf_execinstr) == 0;
    return {table.name(own[sh_name]), content_of(own), own[at_.sh_size],
            own[at_.sh_addr],         is_data,         own[at_.sh_info]};
  }

private:
  Bytes entry(uint64_t index) const {
    const uint64_t offset = file_[at_.e_shoff];
    const Bytes table = file_.part(offset, file_.size() - offset, "its section table");
    return table.part(std::min(index, file_.size()) * at_.entry_size, at_.entry_size,
                      "its section table");
  }

  // NVIDIA has kinds of its own that take no room in the file, and only three of its kinds are
  // read.
  Bytes content_of(Bytes entry) const {
    constexpr uint64_t sht_cuda_callgraph = 0x70000001; // after that of .nv.info
    constexpr uint64_t sht_cuda_compat = 0x70000086;
    const uint64_t type = entry[sh_type];
    if (type == sht_null || type == sht_nobits ||
        (type > sht_cuda_callgraph && type != sht_cuda_compat))
      return {};
    return file_.part(entry[at_.sh_offset], entry[at_.sh_size], "a section");
  }

  Bytes file_;
  Layout at_;
};

} // namespace

Machine machine_of(Bytes file) {
  if (file[ei_data] == data_big_endian)
    return Machine::foreign;
  if (file[e_machine] == em_cuda)
    return Machine::nvidia;
  return file[e_machine] == em_amdgpu ? Machine::amd : Machine::host;
}

Binary read(Bytes file) {
  Binary binary{file[e_type] != type_relocatable, {}};
  const SectionTable table(file);
  for (uint64_t index = 0; index < table.count(); ++index)
    binary.sections.push_back(table.section(index));
  return binary;
}

std::vector<Symbol> symbols_of(Bytes file, const Binary &binary) {
  constexpr uint64_t stt_func = 2;
  constexpr uint64_t shn_loreserve = 0xff00;
  constexpr uint64_t longest_name = 1U << 20U;
  const SymbolLayout &at = file[ei_class] == class_32 ? symbol_32 : symbol_64;
  const bool is_stripped = binary.content_of(".symtab").size() == 0;
  const Bytes table = binary.content_of(is_stripped ? ".dynsym" : ".symtab");
  const Bytes names = binary.content_of(is_stripped ? ".dynstr" : ".strtab");
  const Bytes far_sections = binary.content_of(".symtab_shndx");
  uint64_t total = 0;
  for (const Section &section : binary.sections)
    total += section.content.size();
  std::vector<Symbol> symbols;
  for (uint64_t index = 0; index < table.size() / at.entry_size; ++index) {
    const Bytes own = table.from(index * at.entry_size);
    uint64_t section = own[at.st_shndx];
    section = section == shn_xindex ? far_sections[{index * 4, 4}]
                                    : (section < shn_loreserve ? section : 0);
    symbols.push_back({names.name(own[st_name], longest_name), own[at.st_value], own[at.st_size],
                       section < binary.sections.size() ? section : 0,
                       (own[at.st_info] & 15U) == stt_func, own[at.st_info] >> 4U == 0,
                       static_cast<uint8_t>(own[at.st_other])});
    total += symbols.back().name.size();
    total += symbols.back().is_function ? std::min(symbols.back().size, file.size()) : 0;
    if (total > 16 * file.size())
      throw Damaged("its sections or its symbols overlap");
  }
  return symbols;
}

} // namespace gpuprobe::elf
