// One image of any format.
#pragma once

#include "formats/bytes.h"
#include "model/package.h"

namespace gpuprobe {

// Sets the code of <image>, unless its <content> is of a kind that cannot be read.
void read_kernels(Image &image, Bytes content);

} // namespace gpuprobe
