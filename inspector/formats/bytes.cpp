#include "formats/bytes.h"

namespace gpuprobe {

void Bytes::refuse(const char *what) { throw Damaged(std::string(what) + " is cut short"); }

std::string_view Bytes::name(uint64_t offset, uint64_t most) const {
  const std::string_view start = from(offset).text_.substr(0, most);
  return start.substr(0, start.find('\0'));
}

Bytes Bytes::after_padding() const {
  const size_t first = text_.find_first_not_of('\0');
  return from(first == std::string_view::npos ? size() : first);
}

} // namespace gpuprobe
