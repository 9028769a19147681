// HIP's fat binaries, as LLVM's page on the ClangOffloadBundler describes them.
#pragma once

#include "formats/compression.h"
#include "model/package.h"

namespace gpuprobe::offload_bundle {

constexpr std::string_view magic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view compressed_magic = "CCOB";

struct Bundle {
  Images images;
  uint64_t size = 0; // in the file
  bool has_other_targets = false;
};

// The bundle that <start> begins with, compressed or not.
Bundle read(Bytes start, UnpackedBytes &so_far, bool wants_kernels);

} // namespace gpuprobe::offload_bundle
