// ELF, as the System V ABI describes it: host code, cubins and AMD's code objects.
#pragma once

#include "formats/sections.h"

namespace gpuprobe::elf {

constexpr std::string_view magic = "\177ELF";

// No GPU toolkit has a big-endian host, so such a file is `foreign`.
enum class Machine { host, nvidia, amd, foreign };

Machine machine_of(Bytes file);
Binary read(Bytes file);

struct Symbol {
  std::string_view name;
  uint64_t address, size;
  size_t section; // 0 for none
  bool is_function, is_local;
  uint8_t other;
};

// Those of .symtab, or else of .dynsym, in their order. It refuses sections or functions that
// overlap, with which a small file could take long to look through.
std::vector<Symbol> symbols_of(Bytes file, const Binary &binary);

} // namespace gpuprobe::elf
