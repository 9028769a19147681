// NVIDIA's fat binaries. The format is not documented: this was read off the output of nvcc 12.0
// to 13.5, and the tests compare it with cuobjdump.
#pragma once

#include "formats/compression.h"
#include "formats/sections.h"
#include "model/package.h"

#include <optional>

namespace gpuprobe::fat_binary {

constexpr std::string_view magic = "\x50\xed\x55\xba";

// One image, as its header describes it.
struct Entry {
  Image image;
  Packed packed;
  // Its place in what <packed> unpacks to. With --concat, several entries share one stream.
  uint64_t offset = 0;
  uint64_t size = 0;
};

struct FatBinary {
  std::vector<Entry> entries;
  bool has_unknown_entries = false;
};

// The fat binary that <start> must begin with.
Bytes first_of(Bytes start);
// The fat binary that <data> starts with, if its first bytes are like one in every way.
std::optional<Bytes> recognise(Bytes data);
FatBinary read(Bytes whole);

// Opens as few images as it takes to know the content and the toolkit of each.
void look_inside(FatBinary &fat_binary, UnpackedBytes &so_far);
// Opens them all, and reads their kernels too.
void read_kernels(FatBinary &fat_binary, UnpackedBytes &so_far);
// The same, unless it takes less to see that the images for <taken> have no stub and lack no
// kernel.
void read_kernels_if_in_doubt(FatBinary &fat_binary, const std::set<Target> &taken,
                              UnpackedBytes &so_far);
Images images_of(const FatBinary &fat_binary);

// The addresses of the fat binaries that a device link made.
std::set<uint64_t> device_linked(const Binary &binary);

} // namespace gpuprobe::fat_binary
