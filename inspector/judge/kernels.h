// Kernels across the images of their fat binary: which are stubs, and which are missing.
#pragma once

#include "judge/parts.h"

namespace gpuprobe {

enum class State { code, unknown, stub, missing };

inline bool is_flaw(State state) { return state >= State::stub; }

// One kernel in one image.
struct Version {
  const Target *target;
  const Body *body;
  State state;
};

struct JudgedKernel {
  const File *file;
  const Source *source;
  const std::string *symbol;
  std::vector<Version> versions; // never empty
  std::vector<Target> real_in;   // if it has a flaw: the images, asked about or not, without one

  bool has(State state) const;
  // In every image, so that it is no stub. Its author may have meant it.
  bool only_traps() const;
};

// With <devices>, only the versions in the images that those take.
std::vector<JudgedKernel> kernels_of(const File &file, const std::vector<Device> &devices = {});

// The kernels that do not work on a device, in the images that it takes.
struct Stubs {
  std::vector<JudgedKernel> kernels; // with that one version. Also those that only trap
  uint64_t unknown = 0;              // kernels, or whole images, of which it cannot be told
  bool is_unoptimised = false;

  uint64_t count(State state) const;
  uint64_t flaws() const { return count(State::stub) + count(State::missing); }
};

void add_stubs(Stubs &stubs, const File &file, const Device &device);

} // namespace gpuprobe
