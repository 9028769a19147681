// Two builds of one package, side by side.
#pragma once

#include "judge/kernels.h"
#include "judge/report.h"

namespace gpuprobe {

// What a build has of a kernel for one image. Copies in several sources count together.
struct Side {
  State state = State::code;
  Figures figures;
};

struct ImageChange {
  Target target;
  std::optional<Side> before, after; // nothing where the kernel is not built
};

struct KernelChange {
  const std::string *symbol;
  std::vector<ImageChange> images; // those that changed
  int64_t growth = 0;              // in bytes, over all of them
  bool is_new = false;
  bool is_gone = false;

  bool changes_state() const;
};

struct StubChange {
  Device device;
  uint64_t before, after;
};

struct Difference {
  Change devices;
  std::vector<StubChange> stubs;
  std::map<Target, std::pair<uint64_t, uint64_t>> images; // the bytes of each, before and after
  std::vector<KernelChange> kernels;                      // the largest change first

  bool is_empty() const;
};

std::vector<Difference> differences_between(const std::vector<Package> &earlier,
                                            const std::vector<Package> &later,
                                            const Question &question);

} // namespace gpuprobe
