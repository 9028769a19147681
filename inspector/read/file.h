// Finding the GPU code in one file, whatever its kind.
#pragma once

#include "formats/compression.h"
#include "formats/sections.h"
#include "model/package.h"

#include <functional>

namespace gpuprobe {

// Listing the images needs next to no reading, and judging them a look inside a few. To find stubs,
// the images that the devices take are read whole. To show kernels, all are.
enum class Depth { list, judge, stubs, kernels };

// One file, while it is being read.
struct FileReading {
  File &file;
  Depth depth;
  std::function<void()> release_pages;
  std::vector<Device> devices = {}; // whose stubs are asked about. With none, any device's
  std::string object = {};          // the member of an archive that is being read
  UnpackedBytes unpacked{0};
  std::atomic<uint64_t> passed{0};

  // So that a large file does not end up in memory whole.
  void has_passed(uint64_t bytes);
  // Adds the fat binary of <images> to the file, and its kernels if they were asked for.
  void add(const Images &images, Role role);
  void add_kernels(const Images &images, Role role);
};

// False if <bytes> are of no kind that is known. Some kinds have no signature that tells them from
// data, and count only if the file's name says so, or if the user named it.
bool read_file(FileReading &reading, Bytes bytes, bool is_named);
// Whether the name alone says that a file is a source or a document.
bool is_named_as_text(std::string_view path);
bool is_named_as_shared_library(std::string_view path);

// sections.cpp
void read_sections(FileReading &reading, const Binary &binary, Bytes bytes);
void read_bundles(FileReading &reading, Bytes bundles);

// fat_binaries.cpp. <linked> are the addresses of those that a device link made.
void read_fat_binaries(FileReading &reading, const Section &section,
                       const std::set<uint64_t> &linked);
void read_relocatable_code(FileReading &reading, const Section &section, bool is_in_linked_file);
void read_embedded_fat_binaries(FileReading &reading, Bytes data);

} // namespace gpuprobe
