// Reading bytes that nobody vouches for. Every access is checked.
#pragma once

#include "model/text.h"

#include <cstring>
#include <stdexcept>

namespace gpuprobe {

// Why a file cannot be read, in words that follow its name.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Damaged : Unreadable {
  explicit Damaged(const std::string &why)
      : Unreadable("is truncated or damaged: " + why + ". Build or download it again") {}
};

// A little-endian number in a header.
struct Field {
  uint64_t offset;
  uint64_t width;
};

class Bytes {
public:
  Bytes() = default;
  // <what> names them in errors, and so does a part that gets no name of its own.
  Bytes(std::string_view text, const char *what) : text_(text), what_(what) {}

  std::string_view text() const { return text_; }
  uint64_t size() const { return text_.size(); }
  bool starts_with(std::string_view start) const { return gpuprobe::starts_with(text_, start); }

  Bytes part(uint64_t offset, uint64_t size, const char *what) const {
    if (offset > text_.size() || size > text_.size() - offset)
      refuse(what);
    return {{text_.data() + offset, size}, what};
  }
  Bytes from(uint64_t offset) const { return part(offset, size() - offset, what_); }
  // Every host of a GPU is little-endian too.
  uint64_t operator[](Field field) const {
    uint64_t value = 0;
    std::memcpy(&value, part(field.offset, field.width, what_).text_.data(), field.width);
    return value;
  }
  // Up to a zero byte. The start of a longer name is enough to know it by.
  std::string_view name(uint64_t offset, uint64_t most = 1024) const;
  // What follows the zeros that align it.
  Bytes after_padding() const;

private:
  [[noreturn]] static void refuse(const char *what);

  std::string_view text_;
  const char *what_ = "a part of it";
};

} // namespace gpuprobe
