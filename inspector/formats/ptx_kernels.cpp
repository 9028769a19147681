// The kernels of a PTX module. Their registers and memory are up to the driver's compiler.
#include "formats/effects.h"
#include "formats/ptx.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

namespace gpuprobe::ptx {
namespace {

constexpr size_t nowhere = std::string_view::npos;

struct Definition {
  bool is_kernel;
  std::string_view name, head, block;
};

// Finds the braces that are in no comment and no string. All four letters that matter are rare, so
// it is quickest to search for each by itself.
class Braces {
public:
  explicit Braces(std::string_view text) : text_(text) {
    for (size_t kind = 0; kind < letters.size(); ++kind)
      places_.at(kind) = text.find(letters[kind]);
  }

  // The first from <at> on, or the end. Later calls may not go back.
  size_t next(size_t at) {
    while ((at = next_letter(at)) < text_.size() && text_[at] != '{' && text_[at] != '}') {
      const std::string_view start = text_.substr(at, 2);
      if (start[0] == '"')
        at = text_.find_first_of("\"\n", at + 1);
      else if (start == "//" || start == "/*")
        at = text_.find(start == "//" ? "\n" : "*/", at + 2);
      at = std::min(at, text_.size()) + 1;
    }
    return std::min(at, text_.size());
  }

  size_t end_of_block(size_t opening) {
    size_t at = opening;
    for (int depth = 1; depth > 0 && (at = next(at + 1)) < text_.size();)
      depth += text_[at] == '{' ? 1 : -1;
    if (at >= text_.size())
      throw Damaged("its PTX ends within a function");
    return at;
  }

private:
  size_t next_letter(size_t at) {
    for (size_t kind = 0; kind < letters.size(); ++kind)
      places_.at(kind) = places_.at(kind) < at ? text_.find(letters[kind], at) : places_.at(kind);
    return *std::min_element(places_.begin(), places_.end());
  }

  static constexpr std::string_view letters = "{}/\"";
  std::string_view text_;
  std::array<size_t, letters.size()> places_{};
};

// Up to the first of the letters <ends>, from <start> on. find_first_of() would make a call for
// each letter of <text>.
template <char... ends> std::string_view up_to(std::string_view text, size_t start = 0) {
  while (start < text.size() && ((text[start] != ends) && ...))
    ++start;
  return text.substr(0, start);
}

// The name in a definition or a call, past the result in brackets that may come before it.
std::string_view name_at(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  if (starts_with(text, "("))
    text.remove_prefix(std::min(text.find(')'), text.size() - 1) + 1);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
  return up_to<' ', '\t', '\r', '\n', ',', '(', ';'>(text);
}

// <before> is all that lies between the last block and this one.
std::optional<Definition> definition_of(std::string_view before, std::string_view block) {
  size_t entry = 0;
  size_t function = 0;
  for (size_t dot = before.find('.'); dot != nowhere; dot = before.find('.', dot + 1)) {
    entry = starts_with(before.substr(dot), ".entry") ? dot + 1 : entry;
    function = starts_with(before.substr(dot), ".func") ? dot + 1 : function;
  }
  const std::string_view head = before.substr(std::max(entry, function));
  if (std::max(entry, function) == 0 || contains_any(head, {".section", "="}))
    return std::nullopt;
  return Definition{entry > function, name_at(head.substr(entry > function ? 5 : 4)), head, block};
}

std::vector<Definition> definitions_in(std::string_view text) {
  std::vector<Definition> definitions;
  Braces braces(text);
  for (size_t start = 0, opening = 0; (opening = braces.next(start)) < text.size();) {
    const size_t end = text[opening] == '{' ? braces.end_of_block(opening) : opening;
    if (const std::optional<Definition> found =
            definition_of(text.substr(start, opening - start), text.substr(opening, end - opening)))
      definitions.push_back(*found);
    start = end + 1;
  }
  return definitions;
}

Effects of_instruction(std::string_view opcode, std::string_view operands) {
  const std::string_view operation = up_to<'.'>(opcode);
  if (operation == "st" || operation == "ld" || operation == "ldu") {
    if (contains_any(opcode, {".param", ".local", ".const"}) || contains(operands, "[%SP"))
      return 0;
    return operation == "st" ? effect::work : contains(opcode, ".shared") ? 0 : effect::read;
  }
  if (operation == "mov")
    return contains_any(operands, {"%clock", "%globaltimer"}) ? effect::work : 0;
  if (operation == "trap" || operation == "brkpt")
    return effect::trap;
  if (operation == "ret" || operation == "exit")
    return effect::exit;
  static const std::unordered_set<std::string_view> others{
      "atom",      "red",           "cp",       "tex",      "tld4",
      "suld",      "sust",          "sured",    "prefetch", "prefetchu",
      "discard",   "applypriority", "multimem", "mbarrier", "stmatrix",
      "tensormap", "tcgen05",       "wgmma",    "brx",      "clusterlaunchcontrol",
      "nanosleep"};
  return others.count(operation) != 0 || starts_with(opcode, "wmma.store") ? effect::work : 0;
}

struct Statement {
  std::string_view word; // an opcode, a directive, or a label with its colon
  std::string_view operands;
  bool is_conditional = false;
};

// Past blanks, braces, semicolons and comments.
void skip_to_word(std::string_view &block) {
  for (;;) {
    while (!block.empty() &&
           (block[0] <= ' ' || block[0] == ';' || block[0] == '{' || block[0] == '}'))
      block.remove_prefix(1);
    if (!starts_with(block, "//") && !starts_with(block, "/*"))
      return;
    const std::string_view end = block[1] == '/' ? "\n" : "*/";
    block.remove_prefix(std::min(block.find(end, 2), block.size() - end.size()) + end.size());
  }
}

// A label ends with its colon. An opcode may have two of them in a row.
std::string_view take_token(std::string_view &block) {
  skip_to_word(block);
  std::string_view word = up_to<' ', '\t', '\r', '\n', ';', '[', '/'>(block, 1);
  if (const size_t colon = up_to<':'>(word).size();
      colon < word.size() && word.substr(colon, 2) != "::")
    word = word.substr(0, colon + 1);
  block.remove_prefix(word.size());
  return word;
}

// A statement ends with its line, if not before: a directive such as .loc has no semicolon.
Statement take_statement(std::string_view &block) {
  Statement statement{take_token(block), ""};
  if (starts_with(statement.word, "@")) {
    while (statement.word == "@" || statement.word == "@!" || statement.word == "!")
      statement.word = take_token(block);
    statement = {take_token(block), "", true};
  }
  const bool is_call = statement.word == "call" || starts_with(statement.word, "call.");
  if (!statement.word.empty() && statement.word.back() != ':')
    statement.operands = is_call ? up_to<';'>(block) : up_to<';', '\n', '/'>(block);
  block.remove_prefix(statement.operands.size());
  return statement;
}

// The compiler keeps what follows a trap or a failed assertion. It is dead, up to a label that
// some live branch goes to.
Function function_of(std::string_view block) {
  Function function;
  std::set<std::string_view> live_labels;
  std::set<std::string_view> dead_labels;
  for (bool is_dead = false; !block.empty() && (function.effects & effect::work) == 0;) {
    const auto [word, operands, is_conditional] = take_statement(block);
    if (!word.empty() && word.back() == ':') {
      is_dead &= live_labels.count(word.substr(0, word.size() - 1)) == 0;
      (is_dead ? dead_labels : live_labels).insert(word.substr(0, word.size() - 1));
    }
    if (is_dead)
      continue;
    const std::string_view operation = up_to<'.'>(word);
    Effects own = of_instruction(word, operands);
    if (operation == "bra")
      own |=
          dead_labels.count(*live_labels.insert(name_at(operands)).first) != 0 ? effect::work : 0;
    if (operation == "call")
      own |= is_assertion(function.callees.emplace_back(name_at(operands))) ? effect::trap : 0;
    // Machine code keeps what follows a breakpoint, and is followed only up to its first branch.
    is_dead =
        (own & effect::trap) != 0 && !is_conditional && (word != "brkpt" || live_labels.empty());
    function.effects |= own | (is_conditional ? effect::branch : 0);
  }
  return function;
}

// The driver's compiler keeps to the bound, so a block of that size launches.
Figure bound_in(std::string_view head) {
  const size_t at = std::min(head.find(".maxntid"), head.find(".reqntid"));
  if (at == nowhere)
    return std::nullopt;
  const std::string_view sides = head.substr(at + 8, head.find('.', at + 8) - (at + 8));
  uint64_t threads = 1;
  for (const std::string_view side : split(sides, " \t\r\n,"))
    threads = std::min<uint64_t>(threads * (is_digit(side[0]) ? decimal(side) % 65536 : 1),
                                 largest_block);
  return threads;
}

} // namespace

Kernels kernels_in(Bytes file) {
  const std::vector<Definition> definitions = definitions_in(file.text());
  std::map<std::string_view, std::string_view> functions;
  for (const Definition &definition : definitions) {
    if (!definition.is_kernel)
      functions.emplace(definition.name, definition.block);
  }
  CallGraph graph([&](std::string_view name) {
    const auto found = functions.find(name);
    return found != functions.end() ? function_of(found->second) : Function{effect::work};
  });
  Kernels kernels;
  kernels.is_unoptimised = contains(file.text().substr(0, 1024), ", debug");
  for (const Definition &definition : definitions) {
    if (!definition.is_kernel || is_toolkits_kernel(definition.name))
      continue;
    Body body{activity_of(graph.effects_of(function_of(definition.block))), {}};
    body.figures.bytes = definition.head.size() + definition.block.size();
    body.figures.max_threads = bound_in(definition.head);
    body.has_launch_bounds = body.figures.max_threads.has_value();
    kernels.all.push_back({std::string(definition.name), body});
  }
  return kernels;
}

} // namespace gpuprobe::ptx
