#include "model/text.h"

#include <algorithm>

namespace gpuprobe {

bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool starts_with_any(std::string_view text, Words starts) {
  return std::any_of(starts.begin(), starts.end(), [&](auto it) { return starts_with(text, it); });
}

bool ends_with_any(std::string_view text, Words ends) {
  return std::any_of(ends.begin(), ends.end(), [&](auto it) { return ends_with(text, it); });
}

bool contains_any(std::string_view text, Words parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto it) { return contains(text, it); });
}

uint64_t decimal(std::string_view text) {
  uint64_t value = 0;
  for (const char digit : text.substr(0, 18)) {
    if (!is_digit(digit))
      break;
    value = value * 10 + (digit - '0');
  }
  return value;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char &letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(separators.size() == 1 ? text.find(separators[0], start)
                                                       : text.find_first_of(separators, start),
                                text.size());
    if (end != start)
      pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string joined(const Strings &items, std::string_view separator) {
  std::string text;
  for (size_t index = 0; index < items.size(); ++index)
    text.append(index == 0 ? "" : separator).append(items[index]);
  return text;
}

void add_once(Strings &items, const std::string &item) {
  if (std::find(items.begin(), items.end(), item) == items.end())
    items.push_back(item);
}

// The ranges are those of RFC 3629, section 4.
size_t character_size(std::string_view text) {
  const auto is_within = [&](size_t index, unsigned low, unsigned high) {
    const unsigned byte = index < text.size() ? static_cast<unsigned char>(text[index]) : 256;
    return byte >= low && byte <= high;
  };
  const auto goes_on = [&](size_t index) { return is_within(index, 0x80, 0xbf); };
  if (is_within(0, 0, 0x7f))
    return 1;
  if (is_within(0, 0xc2, 0xdf))
    return goes_on(1) ? 2 : 0;
  const unsigned low = is_within(0, 0xe0, 0xe0) ? 0xa0 : 0x80;
  const unsigned high = is_within(0, 0xed, 0xed) ? 0x9f : 0xbf;
  if (is_within(0, 0xe0, 0xef))
    return is_within(1, low, high) && goes_on(2) ? 3 : 0;
  const bool is_plane =
      is_within(1, is_within(0, 0xf0, 0xf0) ? 0x90 : 0x80, is_within(0, 0xf4, 0xf4) ? 0x8f : 0xbf);
  return is_within(0, 0xf0, 0xf4) && is_plane && goes_on(2) && goes_on(3) ? 4 : 0;
}

std::string on_one_line(std::string text) {
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 127; };
  std::replace_if(text.begin(), text.end(), is_control, '?');
  return text;
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

} // namespace gpuprobe
