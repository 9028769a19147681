// NVIDIA's machine code. The format is ELF, with fields that are not documented: they were read
// off the output of nvcc 12.0 to 13.5, and the tests compare them with cuobjdump.
#pragma once

#include "formats/bytes.h"
#include "model/package.h"

namespace gpuprobe::cubin {

// A cubin that is in no fat binary.
Image read(Bytes file);
// Sets the content, the kernels and the toolkit of <image>.
void look_inside(Image &image, Bytes file);
// The same from the <start> of a large cubin, where its names and notes are. False if they are not.
bool look_at_start(Image &image, Bytes start);
// The symbols of all its kernels and functions, if its <start> reaches past their names.
std::optional<std::set<std::string_view>> symbols_at_start(Bytes start);
// <image> says what <file> is for, and which toolkit wrote it.
Kernels kernels_in(Bytes file, const Image &image);
// Whether the records of .nv.compat say that the code is for one capability alone.
bool is_specific(Bytes records);

} // namespace gpuprobe::cubin
