// What a probe and the run harness agree on.
#pragma once

namespace gpuprobe {

constexpr unsigned blocks = 64;
constexpr unsigned block_size = 128;
constexpr unsigned threads = blocks * block_size;

// A run starts with this much zeroed global memory, aligned to 256 bytes.
constexpr unsigned memory_size = 1U << 20;

} // namespace gpuprobe
