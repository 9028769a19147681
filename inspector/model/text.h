// The few things that every part does with text.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gpuprobe {

using Strings = std::vector<std::string>;
using Words = std::initializer_list<std::string_view>;

// The first letter decides most calls, of which a large library takes millions.
inline bool starts_with(std::string_view text, std::string_view start) {
  return start.empty() ||
         (!text.empty() && text[0] == start[0] && text.substr(0, start.size()) == start);
}
bool ends_with(std::string_view text, std::string_view end);
bool contains(std::string_view text, std::string_view part);
bool starts_with_any(std::string_view text, Words starts);
bool ends_with_any(std::string_view text, Words ends);
bool contains_any(std::string_view text, Words parts);

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
// The number that <text> starts with, or 0.
uint64_t decimal(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
// Without empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string joined(const Strings &items, std::string_view separator);
// Appends <item> unless it is there already.
void add_once(Strings &items, const std::string &item);

// The bytes of the UTF-8 character that <text> starts with, or 0 if it starts with none.
size_t character_size(std::string_view text);

// With a question mark for each control character.
std::string on_one_line(std::string text);

// The two halves of a path that is written with slashes. The folder keeps its last slash.
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);

} // namespace gpuprobe
