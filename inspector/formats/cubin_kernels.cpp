// The kernels of a cubin: their figures from the records of .nv.info, and what their code can do.
#include "formats/cubin.h"
#include "formats/elf.h"
#include "formats/ptx.h"
#include "formats/sass.h"

#include <algorithm>

namespace gpuprobe::cubin {
namespace {

namespace attribute {
// In a function's own records.
constexpr uint64_t max_threads = 0x05, required_threads = 0x10, externals = 0x0f,
                   annotations = 0x55;
// In the file's, each after the number of a symbol.
constexpr uint64_t frame = 0x11, stack = 0x12, registers = 0x2f;
} // namespace attribute

constexpr uint64_t unbounded = 0xffffffff;
constexpr uint8_t is_entry = 0x10;

// A record is a format, an attribute, and two bytes: for one format the size of what follows.
template <class Take> void for_each_payload(Bytes records, Take take) {
  constexpr Field format{0, 1};
  constexpr Field attribute{1, 1};
  constexpr Field size{2, 2};
  constexpr uint64_t with_payload = 4;
  while (records.size() != 0) {
    const Bytes payload =
        records.part(4, records[format] == with_payload ? records[size] : 0, "a kernel's record");
    if (payload.size() != 0)
      take(records[attribute], payload);
    records = records.from(4 + payload.size());
  }
}

// As cuda_occupancy.h has it: a warp takes registers in units of 256, from one of four quarters.
uint32_t block_for_registers(uint32_t registers, int capability) {
  const uint64_t in_quarter = capability == 53 || capability == 62 ? 8192 : 16384;
  const uint64_t of_warp = (std::max<uint64_t>(registers, 1) + 7) / 8 * 256;
  return static_cast<uint32_t>(std::min<uint64_t>(largest_block, in_quarter / of_warp * 4 * 32));
}

// All that the file says about one function.
struct Facts {
  Figure registers, frame, stack;
  std::vector<std::string_view> callees;
  bool calls_through_pointer = false;
};

// The sections that belong to one of code.
struct Attached {
  Bytes records;
  uint64_t shared = 0;
  bool has_inner_functions = false; // of the user's, named $<kernel>$<function>
};

class KernelReader {
public:
  KernelReader(Bytes file, const Image &image)
      : binary_(elf::read(file)), symbols_(elf::symbols_of(file, binary_)), image_(image),
        facts_(symbols_.size()), attached_(binary_.sections.size()) {
    read_sections();
    read_file_records();
    read_call_graph();
    read_externals();
  }

  Kernels read() {
    Kernels kernels;
    CallGraph graph([&](std::string_view name) { return function_named(name); });
    for (size_t index = 0; index < symbols_.size(); ++index) {
      const elf::Symbol &symbol = symbols_[index];
      if (symbol.is_function && (symbol.other & is_entry) != 0 && symbol.section != 0 &&
          !is_toolkits_kernel(symbol.name))
        kernels.all.push_back({std::string(symbol.name), body_of(index, graph)});
    }
    take_activities_from_debug_ptx(kernels);
    for (const Kernel &kernel : kernels.all)
      kernels.is_unoptimised |= kernel.body.activity == Activity::unknown;
    return kernels;
  }

private:
  void read_sections() {
    for (const Section &section : binary_.sections) {
      has_unplaced_shared_ |= section.name == ".nv_debug.shared" && section.size != 0;
      if (section.info == 0 || section.info >= attached_.size())
        continue;
      if (starts_with(section.name, ".nv.info."))
        attached_[section.info].records = section.content;
      else if (starts_with(section.name, ".nv.shared."))
        attached_[section.info].shared = section.size;
    }
    for (const elf::Symbol &symbol : symbols_)
      attached_[symbol.section].has_inner_functions |=
          starts_with(symbol.name, "$") && !contains(symbol.name, "$__cuda_sm");
  }

  void read_file_records() {
    for_each_payload(binary_.content_of(".nv.info"), [&](uint64_t kind, Bytes payload) {
      if (payload.size() != 8 || payload[{0, 4}] >= facts_.size())
        return;
      Facts &facts = facts_[payload[{0, 4}]];
      const auto value = static_cast<uint32_t>(payload[{4, 4}]);
      facts.registers = kind == attribute::registers ? value : facts.registers;
      facts.frame = kind == attribute::frame ? value : facts.frame;
      facts.stack = kind == attribute::stack && value != unbounded ? value : facts.stack;
    });
  }

  // Pairs of symbols, in four lists. Each list starts with a pair of zero and a negative number.
  void read_call_graph() {
    constexpr uint64_t direct_calls = 0xffffffff;
    constexpr uint64_t calls_through_pointers = 0xfffffffd;
    const Bytes pairs = binary_.content_of(".nv.callgraph");
    uint64_t list = 0;
    for (uint64_t at = 0; at + 8 <= pairs.size(); at += 8) {
      const uint64_t caller = pairs[{at, 4}];
      const uint64_t callee = pairs[{at + 4, 4}];
      if (caller == 0 || caller >= facts_.size())
        list = callee;
      else if (list == direct_calls && callee < symbols_.size())
        facts_[caller].callees.push_back(symbols_[callee].name);
      else if (list == calls_through_pointers)
        facts_[caller].calls_through_pointer = true;
    }
  }

  // Older cubins have no call graph, unless they are relocatable. This has their calls to the
  // driver's functions, such as vprintf.
  void read_externals() {
    for (size_t index = 0; index < symbols_.size(); ++index) {
      if (!symbols_[index].is_function || starts_with(symbols_[index].name, "$"))
        continue;
      if (symbols_[index].section != 0 && (symbols_[index].other & is_entry) == 0)
        defined_.emplace(symbols_[index].name, index);
      for_each_payload(records_of(index), [&](uint64_t kind, Bytes list) {
        for (uint64_t at = 0; kind == attribute::externals && at + 4 <= list.size(); at += 4) {
          if (list[{at, 4}] < symbols_.size() && symbols_[list[{at, 4}]].is_function)
            facts_[index].callees.push_back(symbols_[list[{at, 4}]].name);
        }
      });
    }
  }

  Bytes code_of(size_t symbol) const { return binary_.sections[symbols_[symbol].section].content; }

  Function function_at(size_t symbol) const {
    const Facts &facts = facts_[symbol];
    const Effects effects =
        sass::effects_of(code_of(symbol), image_.target.capability,
                         std::all_of(facts.callees.begin(), facts.callees.end(), is_assertion));
    const bool calls_unknown = (effects & sass::far_call) != 0 && facts.callees.empty();
    return {facts.calls_through_pointer || calls_unknown ? effect::work : effects, facts.callees};
  }

  // One that another object defines is not known before the link.
  Function function_named(std::string_view name) const {
    const auto found = defined_.find(name);
    return found != defined_.end() ? function_at(found->second) : Function{effect::work};
  }

  Body body_of(size_t symbol, CallGraph &graph) const {
    const Facts &facts = facts_[symbol];
    Body body{activity_of(graph.effects_of(function_at(symbol))), {}};
    Figures &figures = body.figures;
    figures.bytes = code_of(symbol).size();
    figures.registers = facts.registers;
    figures.stack = stack_of(symbol);
    figures.shared = shared_of(symbol);
    figures.spills = spills_with_callees(symbol);
    if (!binary_.is_linked && (facts.calls_through_pointer ||
                               !std::all_of(facts.callees.begin(), facts.callees.end(),
                                            is_runtime_function))) // The link adds the callees'.
      figures.registers = figures.stack = figures.shared = figures.spills = std::nullopt;
    if (figures.registers)
      figures.max_threads = block_for_registers(*figures.registers, image_.target.capability);
    if (const Figure bound = launch_bound_of(symbol)) {
      figures.max_threads = std::min(figures.max_threads.value_or(*bound), *bound);
      body.has_launch_bounds = true;
    }
    return body;
  }

  // For recursion, newer toolkits record 0 where older ones say that there is no bound.
  Figure stack_of(size_t symbol) const {
    const Facts &facts = facts_[symbol];
    if (!binary_.is_linked)
      return facts.frame;
    const bool may_recurse =
        facts.stack == 0U && attached_[symbols_[symbol].section].has_inner_functions;
    if (facts.stack < facts.frame ||
        (may_recurse && sass::may_refill(code_of(symbol), image_.target.capability)))
      return std::nullopt;
    return facts.stack;
  }

  // From Hopper on, the link puts bytes that the system reserves before the kernel's own.
  Figure shared_of(size_t symbol) const {
    constexpr uint64_t reserved = 1024;
    const uint64_t size = attached_[symbols_[symbol].section].shared;
    if (!binary_.is_linked && has_unplaced_shared_)
      return std::nullopt;
    const bool has_reserved =
        binary_.is_linked && image_.target.capability >= 90 && size >= reserved;
    return has_reserved ? size - reserved : size;
  }

  Bytes records_of(size_t symbol) const { return attached_[symbols_[symbol].section].records; }

  Figure launch_bound_of(size_t symbol) const {
    Figure bound;
    for_each_payload(records_of(symbol), [&](uint64_t kind, Bytes sides) {
      if (kind == attribute::max_threads || kind == attribute::required_threads)
        bound = std::min<uint64_t>(sides[{0, 4}] * sides[{4, 4}] * sides[{8, 4}], largest_block);
    });
    return bound;
  }

  // Older toolkits do not mark spills, and a frame alone is none.
  Figure own_spills(size_t symbol) const {
    constexpr uint64_t spill_or_refill = 1;
    uint32_t count = 0;
    for_each_payload(records_of(symbol), [&](uint64_t kind, Bytes pairs) {
      for (uint64_t at = 0; kind == attribute::annotations && at + 8 <= pairs.size(); at += 8)
        count += pairs[{at, 4}] == spill_or_refill ? 1 : 0;
    });
    const bool is_known = count != 0 || image_.toolkit >= first_to_mark_spills ||
                          facts_[symbol].frame == 0U ||
                          !sass::may_refill(code_of(symbol), image_.target.capability);
    return is_known ? Figure(count) : std::nullopt;
  }

  Figure spills_with_callees(size_t kernel) const {
    constexpr size_t most_functions = 1000;
    std::vector<size_t> functions{kernel};
    uint32_t sum = 0;
    for (size_t next = 0; next < functions.size(); ++next) {
      const Figure own = own_spills(functions[next]);
      if (!own || functions.size() > most_functions)
        return sum != 0 ? Figure(sum) : std::nullopt;
      sum += *own;
      for (const std::string_view name : facts_[functions[next]].callees) {
        const auto callee = defined_.find(name);
        if (callee != defined_.end() &&
            std::find(functions.begin(), functions.end(), callee->second) == functions.end())
          functions.push_back(callee->second);
      }
    }
    return sum;
  }

  // -G leaves the PTX in the cubin, and that tells a store to the stack from any other.
  void take_activities_from_debug_ptx(Kernels &kernels) const {
    std::string text;
    for (const Section &section : binary_.sections) {
      if (starts_with(section.name, ".nv_debug_ptx_txt") &&
          contains(section.content.text().substr(0, 1024), ", debug"))
        text += section.content.text();
    }
    kernels.is_unoptimised = !text.empty();
    std::replace(text.begin(), text.end(), '\0', '\n');
    std::map<std::string, Activity> activities;
    for (const Kernel &kernel : ptx::kernels_in({text, "its PTX"}).all)
      activities.emplace(kernel.symbol, kernel.body.activity);
    for (Kernel &kernel : kernels.all) {
      const auto found = activities.find(kernel.symbol);
      kernel.body.activity = found != activities.end() ? found->second : kernel.body.activity;
    }
  }

  static constexpr CudaVersion first_to_mark_spills = cuda_version(12, 8);

  Binary binary_;
  std::vector<elf::Symbol> symbols_;
  const Image &image_;
  std::vector<Facts> facts_;
  std::vector<Attached> attached_;
  std::map<std::string_view, size_t> defined_; // the functions that are no kernels
  bool has_unplaced_shared_ = false;
};

} // namespace

Kernels kernels_in(Bytes file, const Image &image) { return KernelReader(file, image).read(); }

} // namespace gpuprobe::cubin
