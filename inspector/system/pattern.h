// POSIX's extended regular expressions. The C library has them, except on Windows. std::regex would
// take seconds to compile, and overflows the stack on the names that templates have.
#pragma once

#include <functional>
#include <string>

namespace gpuprobe {

// Whether the expression matches anywhere in a text.
using Pattern = std::function<bool(const std::string &)>;

// Empty if <expression> is not one. \d stands for a digit, as in most other dialects.
Pattern pattern_of(std::string expression);

} // namespace gpuprobe
