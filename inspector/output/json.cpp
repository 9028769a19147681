#include "output/json.h"

#include <algorithm>
#include <map>

namespace gpuprobe::json {
namespace {

// Each item is let go once it is copied, since a library's kernels can take a hundred megabytes.
Value enclosed(char opening, std::vector<Value> items, char closing) {
  size_t size = 64; // with room for the name of a member
  for (const Value &item : items)
    size += item.text.size() + 4 + 2 * std::count(item.text.begin(), item.text.end(), '\n');
  std::string text(1, opening);
  text.reserve(size);
  for (Value &item : items) {
    text += text.size() > 1 ? "," : "";
    for (const std::string_view line : split(item.text, "\n"))
      text.append("\n  ").append(line);
    std::string().swap(item.text);
  }
  text.append(items.empty() ? "" : "\n") += closing;
  return {std::move(text)};
}

} // namespace

Value string(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string quoted = "\"";
  const auto is_plain = [](char it) { return it >= ' ' && it < 127 && it != '"' && it != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain))
    return {quoted.append(text) + "\""};
  while (!text.empty()) {
    const size_t size = character_size(text);
    const unsigned byte = static_cast<unsigned char>(text[0]);
    if (size == 0 || byte < ' ')
      quoted.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
    else
      quoted.append(byte == '"' || byte == '\\' ? "\\" : "").append(text.substr(0, size));
    text.remove_prefix(std::max<size_t>(size, 1));
  }
  return {quoted + "\""};
}

Value number(uint64_t value) { return {std::to_string(value)}; }

Value boolean(bool value) { return {value ? "true" : "false"}; }

Value array(std::vector<Value> items) { return enclosed('[', std::move(items), ']'); }

Value object(Members members) {
  std::map<std::string_view, Value> sorted(std::make_move_iterator(members.begin()),
                                           std::make_move_iterator(members.end()));
  std::vector<Value> items;
  for (auto &[name, value] : sorted) {
    value.text.insert(0, string(name).text + (contains(value.text, "\n") ? " :\n" : " : "));
    items.push_back(std::move(value));
  }
  return enclosed('{', std::move(items), '}');
}

Value object_on_one_line(const Members &members) {
  std::string text;
  for (const auto &[name, value] : members)
    text.append(text.empty() ? "{\"" : ", \"").append(name).append("\": ").append(value.text);
  return {text + "}"};
}

std::string document(std::string_view format, Members members) {
  members.emplace_back("format", string(format));
  members.emplace_back("version", number(1));
  return std::move(object(std::move(members)).text += '\n');
}

// A "<" occurs only in strings, and a line's indentation in none.
std::string in_page(const std::string &page, std::string_view document) {
  constexpr std::string_view marker = "@data@";
  std::string text = page.substr(0, page.find(marker));
  for (const std::string_view line : split(document, "\n")) {
    for (const char letter : trimmed(line)) {
      if (letter == '<')
        text += "\\u003c";
      else
        text += letter;
    }
  }
  return std::move(text.append(page, page.find(marker) + marker.size()));
}

} // namespace gpuprobe::json
