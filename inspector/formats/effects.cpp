#include "formats/effects.h"

#include "model/text.h"

#include <set>

namespace gpuprobe {
namespace {

// These write to the driver's own buffers, which is no work of the kernel's.
std::optional<Effects> effects_in_runtime(std::string_view name) {
  if (name == "vprintf" || starts_with_any(name, {"__ockl_printf", "__ockl_fprintf",
                                                  "__ockl_hostcall", "__printf_alloc"}))
    return effect::print;
  if (starts_with_any(name, {"__assertfail", "__assert_fail", "_ZL13__assert_fail"}) ||
      name == "__trap")
    return effect::trap;
  if (starts_with_any(name, {"__ockl_get_", "_ZNK17__HIP_Coordinates", "_Z13__syncthreads"}))
    return 0;
  return std::nullopt;
}

} // namespace

Effects CallGraph::effects_of(const Function &kernel) {
  constexpr size_t most_calls_of_a_stub = 1000;
  Effects effects = kernel.effects;
  std::vector<std::string_view> calls = kernel.callees;
  std::set<std::string_view> seen;
  for (size_t next = 0; next < calls.size() && (effects & effect::work) == 0; ++next) {
    const std::string_view name = calls[next];
    if (const std::optional<Effects> known = effects_in_runtime(name)) {
      effects |= *known;
    } else if (seen.insert(name).second) {
      auto callee = known_.find(name);
      callee = callee != known_.end() ? callee : known_.emplace(name, read_(name)).first;
      calls.insert(calls.end(), callee->second.callees.begin(), callee->second.callees.end());
      effects |= calls.size() > most_calls_of_a_stub ? effect::work : callee->second.effects;
    }
  }
  return effects;
}

bool is_runtime_function(std::string_view name) { return effects_in_runtime(name).has_value(); }

bool is_assertion(std::string_view name) { return effects_in_runtime(name) == effect::trap; }

// A kernel that reads and shows nothing for it waits for a flag, or warms a cache.
Activity activity_of(Effects effects) {
  const auto has = [&](Effects some) { return (effects & some) != 0; };
  if (has(effect::work))
    return Activity::works;
  if (has(effect::unsure))
    return Activity::unknown;
  if (has(effect::read))
    return has(effect::print | effect::trap) ? Activity::checks : Activity::works;
  const bool can_end_well = has(effect::branch) && has(effect::exit);
  return has(effect::trap) && !can_end_well ? Activity::traps : Activity::idle;
}

} // namespace gpuprobe
