#include "system/pattern.h"

#include "model/text.h"

#include <memory>

#ifdef _WIN32
#include <regex>
#else
#include <regex.h>
#endif

namespace gpuprobe {
namespace {

#ifdef _WIN32
// ECMAScript's grammar has all of the other's.
Pattern compiled(const std::string &expression) try {
  return [own = std::regex(expression)](const std::string &text) {
    return std::regex_search(text, own);
  };
} catch (const std::regex_error &) {
  return nullptr;
}
#else
Pattern compiled(const std::string &expression) {
  auto fresh = std::make_unique<regex_t>();
  if (regcomp(fresh.get(), expression.c_str(), REG_EXTENDED | REG_NOSUB) != 0)
    return nullptr;
  const std::shared_ptr<regex_t> own(fresh.release(), [](regex_t *it) {
    regfree(it);
    delete it;
  });
  return [own](const std::string &text) {
    return regexec(own.get(), text.c_str(), 0, nullptr, 0) == 0;
  };
}
#endif

} // namespace

Pattern pattern_of(std::string expression) {
  bool is_in_brackets = false;
  for (size_t at = 0; at < expression.size(); ++at) {
    if (expression.compare(at, 2, "\\d") == 0)
      expression.replace(at, 2, is_in_brackets ? "0-9" : "[0-9]");
    if (expression[at] == '\\')
      ++at;
    else if (expression[at] == '[' || expression[at] == ']')
      is_in_brackets = expression[at] == '[';
  }
  // A search needs no such start, which would take time in the square of a name's length.
  if (starts_with(expression, ".*") && expression.size() > 2 && expression[2] != '?')
    expression.erase(0, 2);
  return compiled(expression);
}

} // namespace gpuprobe
