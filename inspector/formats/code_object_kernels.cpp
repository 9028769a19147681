// The kernels of an AMD code object: their figures from its metadata, and what their code can do.
//
// printf is compiled into a kernel here, as many loads and stores, and so is every variable of an
// unoptimised one. There a kernel counts as idle if it has no way to the program's memory: it
// names no variable, and fetches no argument that could hold a pointer.
#include "formats/code_object.h"
#include "formats/effects.h"
#include "formats/elf.h"
#include "formats/gcn.h"
#include "formats/message_pack.h"

#include <algorithm>
#include <array>

namespace gpuprobe::code_object {
namespace {

constexpr Effects stores = effect::first_unused;
constexpr Effects reaches_memory = stores << 1U;
constexpr Effects reads_arguments = stores << 2U;

struct Argument {
  uint64_t offset = 0, size = 0;
  std::string_view kind;

  bool is_hidden() const { return starts_with(kind, "hidden_"); }
  bool is_pointer() const { return kind == "global_buffer"; }
  // clang passes a structure that has only a pointer as that pointer.
  bool may_hold_pointer() const { return !is_hidden() && (is_pointer() || size > 8); }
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

// A link of several objects leaves a note for each. Nothing if there is none, as before version 3.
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

// How the instructions of a kernel and of its callees are to be taken.
struct Manner {
  bool is_unoptimised = false;
  bool may_print = false;
  bool has_stack = true;
};

class KernelReader {
public:
  KernelReader(Bytes file, const Binary &binary, const Target &target)
      : binary_(binary), generation_(target.generation()), is_known_(gcn::is_known(target)) {
    for (const elf::Symbol &symbol : elf::symbols_of(file, binary)) {
      by_name_.emplace(symbol.name, symbol);
      if (symbol.size != 0)
        by_address_.emplace(symbol.address, symbol);
    }
  }

  void add(Kernels &kernels, const Metadata &kernel) {
    const std::string_view name = kernel.descriptor.substr(0, kernel.descriptor.rfind(".kd"));
    Body body{Activity::unknown, figures_of(kernel), true};
    const Bytes code = content_of(name);
    if (code.size() != 0)
      body.figures.bytes = code.size();
    if (code.size() != 0 && is_known_ && binary_.is_linked) {
      const Manner manner = manner_of(kernel, code);
      kernels.is_unoptimised |= manner.is_unoptimised;
      body.activity = activity_in(kernel, name, manner);
    }
    kernels.all.push_back({std::string(name), body});
  }

private:
  Bytes content_of(std::string_view name) const {
    const auto found = by_name_.find(name);
    if (found == by_name_.end() || found->second.section == 0)
      return {};
    const elf::Symbol &symbol = found->second;
    const Section &section = binary_.sections[symbol.section];
    return section.content.part(symbol.address - section.address, symbol.size, "a kernel");
  }

  // It sets a frame pointer, at once or after the stack pointer. Its first store copies an argument
  // to the stack, which no optimised kernel does through a flat address.
  bool is_unoptimised(Bytes code) const {
    bool has_frame_pointer = false;
    for (uint64_t at = 0, count = 0; at < code.size() && (count < 2 || has_frame_pointer);
         ++count) {
      const gcn::Instruction instruction = gcn::decode(code.from(at), generation_);
      has_frame_pointer |= instruction.kind == gcn::Kind::frame_pointer;
      if (instruction.kind == gcn::Kind::store || instruction.kind == gcn::Kind::work)
        return has_frame_pointer && instruction.is_flat;
      at += instruction.size;
    }
    return has_frame_pointer;
  }

  Manner manner_of(const Metadata &kernel, Bytes code) const {
    const auto is_for_printing = [](const Argument &it) {
      return it.kind == "hidden_hostcall_buffer" || it.kind == "hidden_printf_buffer";
    };
    const bool has_stack = kernel[".private_segment_fixed_size"] != 0U;
    return {has_stack && is_unoptimised(code),
            std::any_of(kernel.arguments.begin(), kernel.arguments.end(), is_for_printing),
            has_stack};
  }

  // The hardware can hand a kernel its first arguments in registers.
  bool has_preloaded_arguments(const Metadata &kernel) const {
    constexpr Field kernarg_preload{58, 2};
    const Bytes descriptor = content_of(kernel.descriptor);
    return descriptor.size() < 64 || descriptor[kernarg_preload] != 0;
  }

  Activity activity_in(const Metadata &kernel, std::string_view name, const Manner &manner) {
    if (manner.is_unoptimised && generation_ == 8) // It loads a pointer in two halves.
      return Activity::unknown;
    Effects effects = graphs_.at(manner.is_unoptimised ? 1 : 0)
                          .effects_of(function_of(name, manner, kernel.arguments));
    if (has_preloaded_arguments(kernel)) // It starts with a trap, for firmware that cannot do that.
      effects = (effects & ~effect::trap) | reaches_memory;
    const auto has = [&](Effects some) { return (effects & some) != 0; };
    const bool goes_by_reach = manner.is_unoptimised || manner.may_print;
    if (has(effect::work) || (has(stores) && (has(reaches_memory) || !goes_by_reach)))
      return Activity::works;
    // One generation loads the block's size from memory where another does not, so a load that
    // leads to a trap tells nothing.
    if (has(effect::read) && !has(effect::trap) && has(reaches_memory))
      return Activity::works;
    return has(effect::trap) && !has(reads_arguments | reaches_memory) ? Activity::traps
                                                                       : Activity::idle;
  }

  // What the code has taken the <address> of: a callee, a constant such as a text, or a variable.
  // The host can put a pointer into a __constant__ variable, whose symbol is global for that.
  void add_reference(Function &function, uint64_t address) const {
    const auto next = by_address_.upper_bound(address);
    const elf::Symbol *symbol = next != by_address_.begin() ? &std::prev(next)->second : nullptr;
    symbol = symbol != nullptr && address - symbol->address < symbol->size ? symbol : nullptr;
    const auto has_it = [&](const Section &it) {
      return it.name == ".rodata" && address - it.address < it.size;
    };
    if (symbol != nullptr && symbol->is_function)
      function.callees.push_back(symbol->name);
    else if (std::none_of(binary_.sections.begin(), binary_.sections.end(), has_it) ||
             (symbol != nullptr && !symbol->is_local && symbol->size >= 8))
      function.effects |= reaches_memory;
  }

  static Effects of_scalar_load(const gcn::Instruction &load,
                                const std::vector<Argument> &arguments) {
    // A pointer is eight bytes wide, and aligned.
    const uint64_t first = (load.value + uint64_t(7)) / 8 * 8;
    const uint64_t end = load.value + load.bytes;
    Effects effects = 0;
    for (const Argument &it : arguments) {
      if (!it.is_hidden() && it.offset < end && load.value < it.offset + it.size)
        effects |= reads_arguments;
      if (it.may_hold_pointer() && std::max(first, it.offset) + 8 <= end &&
          first < it.offset + it.size)
        effects |= reaches_memory;
    }
    return effects;
  }

  static Effects of_instruction(const gcn::Instruction &instruction, const Manner &manner,
                                const std::vector<Argument> &arguments) {
    switch (instruction.kind) {
    case gcn::Kind::scalar_load:
      return manner.is_unoptimised ? 0 : of_scalar_load(instruction, arguments);
    case gcn::Kind::load:
      return effect::read;
    case gcn::Kind::scratch:
      return manner.has_stack ? 0 : stores;
    case gcn::Kind::store:
    case gcn::Kind::loop:
      return stores;
    case gcn::Kind::work:
      return effect::work;
    case gcn::Kind::trap:
      return effect::trap;
    default:
      return 0;
    }
  }

  // Unoptimised code copies each pointer argument once through the stack. To use one, it must load
  // it from there again.
  Function function_of(std::string_view name, const Manner &manner,
                       const std::vector<Argument> &arguments) const {
    const Bytes code = content_of(name);
    auto copies = std::count_if(arguments.begin(), arguments.end(),
                                [](const Argument &it) { return it.is_pointer(); });
    Function function;
    uint64_t program_counter = 0;
    bool calls = false;
    for (uint64_t at = 0; at < code.size() && (function.effects & effect::work) == 0;) {
      const gcn::Instruction instruction = gcn::decode(code.from(at), generation_);
      at += instruction.size;
      function.effects |= of_instruction(instruction, manner, arguments);
      calls |= instruction.kind == gcn::Kind::call;
      if (instruction.kind == gcn::Kind::get_pc)
        program_counter = by_name_.at(name).address + at;
      if (instruction.kind == gcn::Kind::add_literal && program_counter != 0) {
        add_reference(function, program_counter + static_cast<int32_t>(instruction.value));
        program_counter = 0;
      }
      if (manner.is_unoptimised && instruction.kind == gcn::Kind::load && instruction.is_flat)
        function.effects |= instruction.bytes == 8 && --copies < 0 ? reaches_memory : 0;
      if (manner.is_unoptimised && instruction.kind == gcn::Kind::load && instruction.bytes == 4)
        function.effects |= reads_arguments;
      if ((function.effects & (stores | reaches_memory)) == (stores | reaches_memory))
        function.effects |= effect::work;
    }
    function.effects |= calls && function.callees.empty() ? effect::work : 0;
    return function;
  }

  const Binary &binary_;
  int generation_;
  bool is_known_;
  std::map<std::string_view, elf::Symbol> by_name_;
  std::map<uint64_t, elf::Symbol> by_address_;
  std::array<CallGraph, 2> graphs_{
      CallGraph([this](std::string_view name) { return function_of(name, {false}, {}); }),
      CallGraph([this](std::string_view name) { return function_of(name, {true}, {}); })};
};

} // namespace

std::optional<Kernels> kernels_in(Bytes file, const Target &target) {
  if (file.size() == 0)
    return Kernels();
  if (!file.starts_with(elf::magic))
    return std::nullopt;
  const Binary binary = elf::read(file);
  const std::optional<std::vector<Metadata>> metadata = metadata_in(binary.content_of(".note"));
  if (!metadata)
    return std::nullopt;
  KernelReader reader(file, binary, target);
  Kernels kernels;
  for (const Metadata &kernel : *metadata)
    reader.add(kernels, kernel);
  return kernels;
}

} // namespace gpuprobe::code_object
