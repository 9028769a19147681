// What a target's image test may ask of its kernels.
#pragma once

#include "judge/kernels.h"

namespace gpuprobe {

struct Demands {
  bool no_stubs = false;
  bool no_spills = false;
  uint64_t block_size = 0;
  Strings exceptions; // regular expressions

  bool has_any() const { return no_stubs || no_spills || block_size != 0; }
};

enum class Demand { no_stubs, no_spills, block_size };

struct Breach {
  Demand demand;
  bool is_certain; // or else it cannot be told whether the demand is met
  Version version;
};

std::vector<Breach> breaches_of(const JudgedKernel &kernel, const Demands &demands);

} // namespace gpuprobe
