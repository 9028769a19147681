// What a kernel's instructions can do, together with those of the functions that it calls.
#pragma once

#include "model/kernel.h"

#include <functional>
#include <map>
#include <string_view>

namespace gpuprobe {

// A set of these.
using Effects = unsigned;

namespace effect {
constexpr Effects work = 1; // it writes memory, waits for the clock, or calls what cannot be seen
constexpr Effects read = 2; // from global memory
constexpr Effects print = 4;
constexpr Effects trap = 8;
constexpr Effects branch = 16; // on a condition
constexpr Effects exit = 32;
constexpr Effects unsure = 64; // an access that may be to the stack
constexpr Effects first_unused = 128;
} // namespace effect

struct Function {
  Effects effects = 0;
  std::vector<std::string_view> callees = {};
};

class CallGraph {
public:
  // <read> gives the function of a name. One that is not there does work.
  explicit CallGraph(std::function<Function(std::string_view)> read) : read_(std::move(read)) {}

  // It stops at the first sign of work.
  Effects effects_of(const Function &kernel);

private:
  std::function<Function(std::string_view)> read_;
  std::map<std::string_view, Function> known_;
};

// Whether the compiler's runtime has it to print, to assert or to say which thread this is.
bool is_runtime_function(std::string_view name);
bool is_assertion(std::string_view name);
Activity activity_of(Effects effects);

} // namespace gpuprobe
