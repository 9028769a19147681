#include "formats/message_pack.h"

namespace gpuprobe {

uint64_t MessagePack::number() { return whole().number; }

std::string_view MessagePack::string() { return whole().text; }

void MessagePack::skip() { whole(); }

MessagePack::Head MessagePack::whole() {
  const Head first = head();
  for (uint64_t left = first.values; left != 0; --left)
    left += head().values;
  return first;
}

// LLVM writes no extension types.
MessagePack::Head MessagePack::head() {
  const uint64_t tag = take_number(1);
  const auto width_from = [&](uint64_t first_tag) { return uint64_t(1) << (tag - first_tag); };
  if (tag < 0x80 || tag >= 0xe0)
    return {tag};
  if (tag < 0xa0)
    return {0, {}, (tag & 15U) * (tag < 0x90 ? 2 : 1)};
  if (tag < 0xc0)
    return {0, take_text(tag & 31U)};
  if (tag <= 0xc3)
    return {tag == 0xc3 ? 1U : 0U};
  if (tag <= 0xc6)
    return {0, take_text(take_number(width_from(0xc4)))};
  if (tag >= 0xca && tag <= 0xd3)
    return {take_number(uint64_t(1) << (tag & 3U))};
  if (tag >= 0xd9 && tag <= 0xdb)
    return {0, take_text(take_number(width_from(0xd9)))};
  if (tag >= 0xdc)
    return {0, {}, take_number(tag % 2 == 0 ? 2 : 4) * (tag >= 0xde ? 2 : 1)};
  throw Damaged("its kernels' metadata is not MessagePack");
}

uint64_t MessagePack::take_number(uint64_t width) {
  uint64_t value = 0;
  for (const char digit : take_text(width))
    value = value << 8U | static_cast<unsigned char>(digit);
  return value;
}

std::string_view MessagePack::take_text(uint64_t size) {
  const std::string_view text = rest_.part(0, size, "its kernels' metadata").text();
  rest_ = rest_.from(size);
  return text;
}

} // namespace gpuprobe
