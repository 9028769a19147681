// JSON, laid out as CMake lays out GPUProbe's other documents.
#pragma once

#include "model/text.h"

#include <utility>

namespace gpuprobe::json {

struct Value {
  std::string text = "null";
};

using Members = std::vector<std::pair<std::string_view, Value>>;

// A byte that is not UTF-8 is read as Latin-1.
Value string(std::string_view text);
Value number(uint64_t value);
Value boolean(bool value);
Value array(std::vector<Value> items);
Value object(Members members);
Value object_on_one_line(const Members &members);
std::string document(std::string_view format, Members members);
// <page> with the <document> in place of @data@, where no text of it can end its element.
std::string in_page(const std::string &page, std::string_view document);

template <class Items, class Convert> Value array(const Items &items, Convert convert) {
  std::vector<Value> values;
  values.reserve(items.size());
  for (const auto &item : items)
    values.push_back(convert(item));
  return array(std::move(values));
}

template <class Items> Value strings(const Items &items) { return array(items, string); }

} // namespace gpuprobe::json
