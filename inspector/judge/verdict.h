// The question of `check`: was a package built for a device?
#pragma once

#include "judge/kernels.h"

namespace gpuprobe {

// From the best to the worst.
enum class Verdict { yes, unknown, part, no };

struct Policy {
  bool allows_jit = true;
  bool is_strict = false;
};

struct FileVerdict {
  const File *file;
  uint64_t loaded = 0;      // fat binaries
  uint64_t total = 0;       // of the device's vendor
  std::vector<Part> faults; // that do not load, or may not, with no sign that this was meant
  bool uses_jit = false;
  CudaVersion driver = 0; // the oldest that loads what it loads

  Verdict verdict() const;
};

struct Judgement {
  Device device;
  Verdict verdict = Verdict::no;
  bool uses_jit = false;
  CudaVersion driver = 0;
  uint64_t for_others = 0;        // fat binaries that are for other GPUs on purpose
  std::vector<FileVerdict> files; // those that are at fault
  Stubs stubs;
};

Judgement judge(const Package &package, const Device &device, const Policy &policy);

bool has_kernels_of(const Package &package, Vendor vendor);
// Or gaps, which may hide some.
bool has_gpu_code(const Package &package);
// Every architecture that it makes sense to ask about, with the <driver>.
std::vector<Device> devices_to_survey(const Package &package, CudaVersion driver);

} // namespace gpuprobe
