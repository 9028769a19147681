// What an AMD code object says about its kernels, as LLVM's AMDGPUUsage describes it.
#pragma once

#include "formats/bytes.h"
#include "model/kernel.h"

#include <map>

namespace gpuprobe::code_object {

struct Argument {
  uint64_t offset = 0, size = 0;
  std::string_view kind;

  bool is_hidden() const { return starts_with(kind, "hidden_"); }
  bool is_for_printing() const {
    return kind == "hidden_hostcall_buffer" || kind == "hidden_printf_buffer";
  }
  bool is_pointer() const { return kind == "global_buffer"; }
};

struct Metadata {
  std::string_view descriptor;
  std::vector<Argument> arguments;
  std::map<std::string_view, uint32_t> numbers;

  Figure operator[](std::string_view key) const {
    const auto found = numbers.find(key);
    return found != numbers.end() ? Figure(found->second) : std::nullopt;
  }
};

// Nothing if the <notes> have none, as before version 3.
std::optional<std::vector<Metadata>> metadata_in(Bytes notes);
Figures figures_of(const Metadata &kernel);

} // namespace gpuprobe::code_object
