// What one device makes of each group of fat binaries in one file.
#pragma once

#include "model/package.h"

namespace gpuprobe {

enum class Way {
  native,
  jit,
  relinked, // the driver links relocatable machine code anew
  // The rest do not load.
  empty_image,  // the image that the device takes lacks the kernels of the others
  needs_driver, // a newer one
  needs_jit,    // which was ruled out
  doubtful,
  no_image,
};

struct Part {
  const Group *group;
  uint64_t count;
  Way way;
  const Image *image; // that the device takes, or would take. Null for no_image

  bool is_loaded() const { return way <= Way::relinked; }
};

struct Rules {
  Content least = Content::data; // a fat binary with less does not count
  bool allows_jit = true;
};

// Nothing for a file that has no code of the device's vendor.
std::vector<Part> parts_of(const File &file, const Device &device, const Rules &rules);
// Null if it loads none with its driver.
const Image *image_taken(const Group &group, const Device &device);
// Whether <device> has an image in <group>, whatever its driver.
bool has_image_for(const Group &group, const Target &device);

} // namespace gpuprobe
