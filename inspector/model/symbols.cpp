#include "model/symbols.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace gpuprobe {
namespace {

// In relocatable code, nvcc puts a prefix before the symbol of a static kernel, and clang a suffix.
std::string_view bare(std::string_view symbol) {
  if (starts_with(symbol, "__nv_static_") && contains(symbol, "__Z"))
    symbol.remove_prefix(symbol.find("__Z") + 1);
  return symbol.substr(0, std::min({symbol.find(".intern."), symbol.find(".static."),
                                    symbol.find("__intern__"), symbol.find("__static__")}));
}

// An identifier follows its length. Nothing if <rest> starts with none.
std::string_view take_identifier(std::string_view &rest) {
  const size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  const std::string_view identifier = rest.substr(digits, decimal(rest));
  rest.remove_prefix(digits + identifier.size());
  return identifier;
}

bool is_made_up(std::string_view identifier) {
  return starts_with_any(identifier, {"_GLOBAL__N", "_INTERNAL_"});
}

// CUB_200700_SM_800_900, or _V_300001_SM_900.
bool names_a_list(std::string_view identifier) {
  return starts_with_any(identifier, {"CUB_", "THRUST_", "_V_"}) &&
         identifier.find_first_of("0123456789") != std::string_view::npos;
}

// A substitution repeats an earlier part, so a short symbol can stand for a name without end.
// Each one that occurs more than once may multiply the length.
bool may_be_endless(std::string_view symbol) {
  std::map<std::string_view, int> counts;
  for (size_t at = symbol.find('S'); at != std::string_view::npos; at = symbol.find('S', at + 1)) {
    const size_t end = symbol.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", at + 1);
    if (end - at <= 3 && end < symbol.size() && symbol[end] == '_' &&
        symbol.substr(end + 1, end + 1 - at) == symbol.substr(at, end + 1 - at))
      counts[symbol.substr(at, end - at)] += 1;
  }
  return counts.size() > 16;
}

std::string without_parameters(std::string name) {
  int depth = 0;
  for (size_t at = ends_with(name, ")") ? name.size() : 0; at-- > 0;) {
    depth += name[at] == ')' ? 1 : name[at] == '(' ? -1 : 0;
    if (depth == 0)
      return name.substr(0, at);
  }
  return name;
}

std::string without_scopes(std::string_view text) {
  constexpr std::string_view anonymous = "(anonymous namespace)";
  std::string result;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "::") {
      result += text[at];
      continue;
    }
    const size_t size = result.size();
    result.erase(ends_with(result, anonymous) ? size - anonymous.size()
                                              : result.find_last_of("<>(), *&{}") + 1);
    result += result.size() == size ? "::" : "";
    ++at;
  }
  return result;
}

// Its scopes and itself. A substitution may stand for the first of them, and is passed over.
Strings take_name(std::string_view &rest) {
  const bool is_nested = starts_with(rest, "N");
  rest.remove_prefix(is_nested ? 1 : 0);
  if (is_nested && starts_with(rest, "S") && rest.find('_') < 4)
    rest.remove_prefix(rest.find('_') + 1);
  Strings scopes;
  do {
    rest.remove_prefix(rest.size() > 1 && rest[0] == 'L' && is_digit(rest[1]) ? 1 : 0);
    const std::string_view identifier = take_identifier(rest);
    if (identifier.empty())
      break;
    if (!is_made_up(identifier) && !names_a_list(identifier))
      scopes.emplace_back(identifier);
  } while (is_nested);
  return scopes;
}

// <Gemm<Mma<...>, ...>, ...>: the first argument of each template, as far as those are classes.
std::string outline_of_arguments(std::string_view rest) {
  std::string start;
  std::string end;
  while (starts_with(rest, "I") && end.size() < 24) {
    rest.remove_prefix(1);
    const Strings name = take_name(rest);
    start += "<" + (name.empty() ? "..." : name.back());
    end.insert(0, name.empty() ? ">" : ", ...>");
    if (name.empty())
      break;
  }
  return start.empty() ? "(...)" : start + end;
}

} // namespace

std::string plain_name(std::string_view symbol) {
  std::string_view rest = bare(symbol);
  const Strings scopes = starts_with(rest, "_Z") ? take_name(rest = rest.substr(2)) : Strings();
  return on_one_line(scopes.empty() ? std::string(bare(symbol)) : joined(scopes, "::"));
}

std::string full_name(std::string_view symbol) {
  const std::string mangled(bare(symbol));
  if (!starts_with(mangled, "_Z"))
    return on_one_line(mangled);
#if __has_include(<cxxabi.h>)
  if (char *text = may_be_endless(mangled)
                       ? nullptr
                       : abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr)) {
    const std::string name(text);
    std::free(text);
    return on_one_line(name);
  }
#endif
  std::string_view rest = std::string_view(mangled).substr(2);
  const Strings scopes = take_name(rest);
  return on_one_line(scopes.empty() ? mangled : joined(scopes, "::") + outline_of_arguments(rest));
}

std::string short_name(std::string_view symbol, size_t width) {
  std::string name = full_name(symbol);
  name.erase(0, starts_with(name, "void ") ? 5 : 0);
  if (name.size() <= width)
    return name;
  name = without_parameters(name);
  const std::string plain = plain_name(symbol);
  const size_t start = name.find(plain.substr(plain.rfind(':') + 1) + "<");
  if (name.size() > width && start != std::string::npos)
    name = plain + without_scopes(name.substr(name.find('<', start)));
  name = name.size() > width && plain.size() + 20 > width ? without_scopes(name) : name;
  size_t end = width - 3;
  while (name.size() > width && end > 0 && character_size(name.substr(end, 4)) == 0)
    --end;
  return name.size() > width ? name.substr(0, end) + "..." : name;
}

std::string lasting_name(std::string_view symbol) {
  std::string_view rest = bare(symbol);
  std::string name;
  while (!rest.empty()) {
    std::string_view after = rest;
    const std::string_view identifier = is_digit(rest[0]) ? take_identifier(after) : "";
    const bool changes = is_made_up(identifier) || names_a_list(identifier);
    name += changes ? '?' : rest[0];
    rest = changes ? after : rest.substr(1);
  }
  return name;
}

} // namespace gpuprobe
