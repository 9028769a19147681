// What the kernels of an AMD code object can do.
//
// printf is compiled into a kernel here, as many loads and stores, and so is every variable of an
// unoptimised one. There a kernel counts as idle if it has no way to the program's memory: it
// names no variable, and fetches no argument that could hold a pointer. So does one that cannot end
// but by a trap.
#include "formats/code_object.h"
#include "formats/code_object_metadata.h"
#include "formats/effects.h"
#include "formats/elf.h"
#include "formats/gcn.h"

#include <algorithm>
#include <array>

namespace gpuprobe::code_object {
namespace {

constexpr Effects stores = effect::first_unused;
constexpr Effects reaches_memory = stores << 1U;
constexpr Effects reads_arguments = stores << 2U;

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
    const auto is_for_printing = [](const Argument &it) { return it.is_for_printing(); };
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
    const Function own = function_of(name, manner, kernel.arguments);
    Effects effects = graphs_.at(manner.is_unoptimised ? 1 : 0).effects_of(own);
    if (has_preloaded_arguments(kernel)) // It starts with a trap, for firmware that cannot do that.
      effects = (effects & ~effect::trap) | reaches_memory;
    // Each thread may index a structure in its own way, without a scalar load.
    const auto is_structure = [](const Argument &it) { return !it.is_hidden() && it.size >= 16; };
    if (!manner.is_unoptimised &&
        std::any_of(kernel.arguments.begin(), kernel.arguments.end(), is_structure))
      effects |= reaches_memory;
    const auto has = [&](Effects some) { return (effects & some) != 0; };
    if (!has(effect::work | effect::exit) && has(effect::trap))
      return Activity::traps;
    // An assertion is a call, so only printing accounts for stores in the kernel itself.
    const bool may_be_printing =
        manner.may_print && ((own.effects & stores) == 0 || (own.effects & effect::print) != 0);
    if (has(effect::work) ||
        (has(stores) && (has(reaches_memory) || !(manner.is_unoptimised || may_be_printing))))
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
    // An integer may be an address, but hardly beside a pointer. A structure that holds only a
    // pointer is passed as that pointer.
    const bool has_pointer = std::any_of(arguments.begin(), arguments.end(),
                                         [](const Argument &it) { return it.is_pointer(); });
    Effects effects = 0;
    for (const Argument &it : arguments) {
      if (it.offset >= load.value + load.bytes || load.value >= it.offset + it.size)
        continue;
      effects |= it.is_for_printing() ? effect::print : 0;
      if (it.is_hidden())
        continue;
      // Older code loads the block's size in the same way, a word at a time.
      const bool may_be_pointer = it.is_pointer() || it.size > 8 || (it.size == 8 && !has_pointer);
      effects |= reads_arguments | (may_be_pointer && load.bytes >= 8 ? reaches_memory : 0);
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
    case gcn::Kind::end:
      return effect::exit;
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
      if ((function.effects & (stores | reaches_memory | effect::print)) ==
          (stores | reaches_memory))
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
