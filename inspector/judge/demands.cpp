#include "judge/demands.h"

#include <algorithm>

namespace gpuprobe {

// The figures of PTX are up to the driver. Where there is machine code too, that stands for it.
std::vector<Breach> breaches_of(const JudgedKernel &kernel, const Demands &demands) {
  const bool has_machine_code =
      std::any_of(kernel.versions.begin(), kernel.versions.end(), [](const Version &it) {
        return it.target->code == Code::machine && it.state != State::missing;
      });
  std::vector<Breach> breaches;
  for (const Version &version : kernel.versions) {
    if (demands.no_stubs && version.state != State::code)
      breaches.push_back({Demand::no_stubs, is_flaw(version.state), version});
    if (version.state == State::missing)
      continue;
    const Figures &figures = version.body->figures;
    const bool must_tell = version.target->code == Code::machine || !has_machine_code;
    if (demands.no_spills && (figures.spills ? *figures.spills != 0 : must_tell))
      breaches.push_back({Demand::no_spills, figures.spills.has_value(), version});
    if (demands.block_size != 0 &&
        (figures.max_threads ? *figures.max_threads < demands.block_size : must_tell))
      breaches.push_back({Demand::block_size, figures.max_threads.has_value(), version});
  }
  return breaches;
}

} // namespace gpuprobe
