// The names of kernels. A symbol is mangled by the Itanium C++ ABI, on Windows too.
#pragma once

#include "model/text.h"

namespace gpuprobe {

// at::native::fill_kernel, without its template's arguments or its parameters.
std::string plain_name(std::string_view symbol);
// GCC's library demangles no symbol of over 1,024 bytes. That gets an outline, with "..." in it.
std::string full_name(std::string_view symbol);
// As much of the full name as fits in <width>. The least telling parts go first.
std::string short_name(std::string_view symbol, size_t width);
// Without what changes from build to build: the hashes of paths, and the list in CUB's namespace.
std::string lasting_name(std::string_view symbol);

} // namespace gpuprobe
