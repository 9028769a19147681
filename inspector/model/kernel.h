// One kernel, as one image has it.
#pragma once

#include "model/text.h"

#include <optional>

namespace gpuprobe {

// What its code can do, from the least to the most.
enum class Activity {
  left_out, // the image says nothing about this kernel
  absent,
  unknown,
  traps,  // and nothing else
  idle,   // it returns, prints, traps or asserts
  checks, // it reads memory, only to print, trap or assert
  works,
};

// Nothing where the format does not tell.
using Figure = std::optional<uint32_t>;

constexpr uint32_t largest_block = 1024;

struct Figures {
  Figure bytes, registers, stack, shared, spills, max_threads;
};

struct Body {
  Activity activity = Activity::absent;
  Figures figures;
  bool has_launch_bounds = false; // so that a small block is the author's choice
};

struct Kernel {
  std::string symbol;
  Body body;
};

// Those that nvcc and its device runtime add are no concern of the user's.
inline bool is_toolkits_kernel(std::string_view symbol) {
  return symbol == "__$dummy_kernel" || contains(symbol.substr(0, 128), "_cuda_device_runtime_cu_");
}

// The kernels of one image.
struct Kernels {
  std::vector<Kernel> all;
  bool is_unoptimised = false; // a stub in it may pass for real code
};

} // namespace gpuprobe
