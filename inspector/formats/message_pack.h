// MessagePack, as its specification describes it, read from front to back.
#pragma once

#include "formats/bytes.h"

namespace gpuprobe {

class MessagePack {
public:
  explicit MessagePack(Bytes bytes) : rest_(bytes) {}

  // These take one value of any kind. A boolean is a number too.
  uint64_t number();
  std::string_view string();
  void skip();

  // <take> must take one value: an item, or the member of the key that it is given.
  template <class Take> void for_each_item(Take take) {
    for (uint64_t left = head().values; left != 0; --left)
      take();
  }
  template <class Take> void for_each_member(Take take) {
    for (uint64_t left = head().values / 2; left != 0; --left)
      take(string());
  }

private:
  struct Head {
    uint64_t number = 0;
    std::string_view text = {};
    uint64_t values = 0; // that follow, as parts of an array or a map
  };

  Head head();
  Head whole();
  uint64_t take_number(uint64_t width);
  std::string_view take_text(uint64_t size);

  Bytes rest_;
};

} // namespace gpuprobe
