#include "output/words.h"

#include "model/symbols.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace gpuprobe {
namespace {

// CMake's grammar has no entry for these, so they are not in the table of images.
std::string remark_on_ir(const File &file, Code code, const std::string &kind) {
  Strings labels;
  uint64_t count = 0;
  for (const auto &[target, total] : file.totals) {
    if (target.code == code) {
      labels.push_back(target.label());
      count += total.count;
    }
  }
  return count == 0 ? ""
                    : "holds " + counted(count, "image", "images") + " of " + kind + ", for " +
                          enumeration(labels);
}

std::string remark_on_embedded(const File &file) {
  uint64_t count = 0;
  for (const Group &group : file.groups)
    count += group.role == Role::embedded ? group.count : 0;
  return count == 0 ? ""
                    : "keeps " + counted(count, "fat binary", "fat binaries") +
                          " among its data, which cuobjdump does not list";
}

} // namespace

std::string enumeration(Strings items, size_t most) {
  if (items.size() > most) {
    const std::string rest = std::to_string(items.size() - most) + " more";
    items.resize(most);
    items.push_back(rest);
  }
  if (items.size() < 2)
    return joined(items, "");
  const std::string last = items.back();
  items.pop_back();
  return joined(items, ", ") + " and " + last;
}

std::string counted(uint64_t count, std::string_view one, std::string_view several) {
  return std::to_string(count) + " " + std::string(count == 1 ? one : several);
}

std::string size_in_words(uint64_t bytes) {
  if (bytes < 1000)
    return counted(bytes, "byte", "bytes");
  const char *unit = "kMGTPE";
  double size = static_cast<double>(bytes) / 1000;
  for (; size >= 999.95; ++unit)
    size /= 1000;
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.1f %cB", size, *unit);
  return text.data();
}

std::string padded(std::string text, size_t width) {
  return text.size() < width ? text.append(width - text.size(), ' ') : text;
}

std::string right_aligned(const std::string &text, size_t width) {
  return std::string(width - std::min(text.size(), width - 1), ' ') + text;
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text)
    escaped.append(contains("[]\\`*_<>|&~$", {&letter, 1}) ? "\\" : "") += letter;
  return escaped;
}

std::string markdown_row(const Strings &cells) {
  std::string row = "|";
  for (const std::string &cell : cells)
    row += " " + markdown_text(cell) + " |";
  return row + "\n";
}

std::string table_as_text(const Table &table) {
  std::vector<size_t> widths(table[0].size());
  for (const Strings &row : table) {
    for (size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size() + 3);
  }
  std::string text;
  for (const Strings &row : table) {
    for (size_t column = 0; column < row.size(); ++column)
      text += padded(row[column], widths[column]);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string table_as_markdown(Table table) {
  table.insert(table.begin() + 1, Strings(table[0].size(), "---"));
  std::string text;
  for (const Strings &row : table)
    text += markdown_row(row);
  return text;
}

Strings examples_of(const Group &group, size_t most) {
  Strings examples;
  for (const std::string &example : group.examples) {
    if (examples.size() < most)
      add_once(examples, short_name(example, 100));
  }
  return examples;
}

std::string example_lines(const Group &group, std::string_view indent) {
  Strings examples = examples_of(group, group.examples.size());
  if (const size_t count = examples.size(); count > 10) {
    examples.resize(9);
    examples.push_back("and " + std::to_string(count - 9) + " more");
  }
  std::string lines;
  for (const std::string &example : examples)
    lines.append(indent).append(example).append("\n");
  return lines;
}

Strings remarks_on(const File &file) {
  Strings remarks(file.cautions.begin(), file.cautions.end());
  remarks.insert(remarks.end(), file.notes.begin(), file.notes.end());
  for (const std::string &remark :
       {remark_on_embedded(file), remark_on_ir(file, Code::tile_ir, "Tile IR"),
        remark_on_ir(file, Code::lto_ir, "LTO IR")}) {
    if (!remark.empty())
      remarks.push_back(remark);
  }
  return remarks;
}

std::string shortened(const std::string &text, size_t most, std::string_view indent) {
  const std::vector<std::string_view> lines = split(text, "\n");
  if (lines.size() <= most + 1)
    return text;
  return text.substr(0, lines[most].data() - text.data()) + std::string(indent) + "and " +
         std::to_string(lines.size() - most) + " more lines; --json has them all\n";
}

} // namespace gpuprobe
