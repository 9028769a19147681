// What ELF and PE/COFF files have in common.
#pragma once

#include "formats/bytes.h"

namespace gpuprobe {

struct Section {
  std::string_view name;
  Bytes content;
  uint64_t size; // in memory, where it may have zeros that are not in the file
  uint64_t address;
  bool is_data;      // neither instructions nor one of the linker's tables
  uint64_t info = 0; // in a cubin, the section of code that it belongs to

  // Microsoft's tools keep the first eight letters of a section's name.
  bool is(std::string_view full_name) const {
    return name == full_name || name == full_name.substr(0, 8);
  }
};

struct Binary {
  bool is_linked;
  std::vector<Section> sections;

  // Empty if there is no such section.
  Bytes content_of(std::string_view name) const {
    for (const Section &section : sections) {
      if (section.name == name)
        return section.content;
    }
    return {};
  }
};

} // namespace gpuprobe
