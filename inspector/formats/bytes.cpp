#include "formats/bytes.h"

namespace gpuprobe {

Bytes Bytes::part(uint64_t offset, uint64_t size, const char *what) const {
  if (offset > text_.size() || size > text_.size() - offset)
    throw Damaged(std::string(what) + " is cut short");
  return {text_.substr(offset, size), what};
}

uint64_t Bytes::operator[](Field field) const {
  const std::string_view digits = part(field.offset, field.width, what_).text_;
  uint64_t value = 0;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit)
    value = value << 8U | static_cast<unsigned char>(*digit);
  return value;
}

std::string_view Bytes::name(uint64_t offset, uint64_t most) const {
  const std::string_view start = from(offset).text_.substr(0, most);
  return start.substr(0, start.find('\0'));
}

Bytes Bytes::after_padding() const {
  const size_t first = text_.find_first_not_of('\0');
  return from(first == std::string_view::npos ? size() : first);
}

} // namespace gpuprobe
