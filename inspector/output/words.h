// Numbers, lists and names, as people read them.
#pragma once

#include "model/package.h"

namespace gpuprobe {

enum class Style { text, markdown, json };

// "a, b and c". Beyond <most> items it ends in "and 5 more".
std::string enumeration(Strings items, size_t most = 100);
// "1 file", "2 files"
std::string counted(uint64_t count, std::string_view one, std::string_view several);
// "67.2 MB"
std::string size_in_words(uint64_t bytes);
std::string padded(std::string text, size_t width);
// With at least one space before it.
std::string right_aligned(const std::string &text, size_t width);
std::string markdown_text(std::string_view text);
std::string markdown_row(const Strings &cells);

using Table = std::vector<Strings>;
std::string table_as_text(const Table &table);
// The first row is its heading.
std::string table_as_markdown(Table table);

// Demangled, and no longer than a line.
Strings examples_of(const Group &group, size_t most);
// The first of them, a line each after <indent>.
std::string example_lines(const Group &group, std::string_view indent);
// Its gaps apart, all that there is to say about <file>.
Strings remarks_on(const File &file);
// The first <most> lines of <text>, and how to see the rest.
std::string shortened(const std::string &text, size_t most, std::string_view indent);

} // namespace gpuprobe
