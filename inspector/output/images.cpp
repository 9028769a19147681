#include "output/images.h"

#include "output/json.h"
#include "output/words.h"

#include <algorithm>

namespace gpuprobe {
namespace {

std::string table_row(const std::string &image, const std::string &count,
                      const std::string &bytes) {
  const std::string start = padded(image + " ", 22 - count.size()) + count;
  return "  " + padded(start + " ", 35 - bytes.size()) + bytes + "\n";
}

std::string table_of(const std::map<Target, Total> &totals) {
  std::string rows;
  for (const auto &[target, total] : totals) {
    if (target.has_entry())
      rows += table_row(target.entry(), std::to_string(total.count), std::to_string(total.bytes));
  }
  return rows.empty() ? "" : table_row("image", "count", "bytes") + rows;
}

Strings images_named(const std::vector<Target> &targets) {
  Strings entries;
  for (const Target &target : targets)
    entries.push_back(target.entry());
  return entries;
}

std::string comparison_as_text(const File &file, const Comparison &comparison) {
  if (comparison.matches)
    return "  as expected\n";
  std::string text;
  if (!comparison.missing.empty())
    text += "  missing: " + joined(images_named(comparison.missing), " ") + "\n";
  if (!comparison.unexpected.empty())
    text += "  unexpected: " + joined(images_named(comparison.unexpected), " ") + "\n";
  for (const Target &target : comparison.missing) {
    if (file.totals.count(target) != 0)
      text += "  " + target.entry() + " is there, but has no kernel or device variable\n";
  }
  return text.empty() ? "  unknown: it may hold more than was expected\n" : text;
}

std::string file_as_text(const File &file, const std::optional<Comparison> &comparison) {
  std::string text = file.path + (file.has_findings() ? "\n" : ": no GPU code\n");
  text += table_of(file.totals);
  for (const std::string &gap : file.gaps)
    text += "  It " + gap + ".\n";
  for (const std::string &remark : remarks_on(file))
    text += "  It " + remark + ".\n";
  return text + (comparison ? comparison_as_text(file, *comparison) : "");
}

// A package may hold thousands of loose images. Those share one table.
std::string inspection_as_text(const Inspection &inspection) {
  const auto is_loose = [](const File &file) { return file.is_one_image; };
  const auto count = std::count_if(inspection.files.begin(), inspection.files.end(), is_loose);
  std::string text;
  std::map<Target, Total> loose;
  uint64_t unexpected = 0;
  for (size_t index = 0; index < inspection.files.size(); ++index) {
    const File &file = inspection.files[index];
    const std::optional<Comparison> &comparison = inspection.comparisons[index];
    if (count <= 5 || !file.is_one_image) {
      text += file_as_text(file, comparison);
      continue;
    }
    const auto &[target, total] = *file.totals.begin();
    loose[target].count += total.count;
    loose[target].bytes += total.bytes;
    unexpected += comparison && !comparison->matches ? 1 : 0;
  }
  if (!loose.empty())
    text += inspection.operand + ": " + std::to_string(count) +
            " files of one image each, which --json names\n" + table_of(loose);
  return text +
         (unexpected == 0 ? "" : "  not as expected: " + std::to_string(unexpected) + " of them\n");
}

json::Value file_as_json(const File &file, const std::optional<Comparison> &comparison) {
  std::vector<json::Value> images;
  for (const auto &[target, total] : file.totals) {
    if (target.has_entry())
      images.push_back(json::object({{"entry", json::string(target.entry())},
                                     {"count", json::number(total.count)},
                                     {"embedded", json::number(total.embedded)},
                                     {"bytes", json::number(total.bytes)}}));
  }
  json::Value expected;
  if (comparison)
    expected = json::object({{"matches", json::boolean(comparison->matches)},
                             {"missing", json::strings(images_named(comparison->missing))},
                             {"unexpected", json::strings(images_named(comparison->unexpected))}});
  return json::object({{"path", json::string(file.path)},
                       {"images", json::array(images)},
                       {"gaps", json::strings(file.gaps)},
                       {"notes", json::strings(remarks_on(file))},
                       {"expected", expected}});
}

} // namespace

std::string images_as_text(const std::vector<Inspection> &inspections) {
  std::string text;
  for (const Inspection &inspection : inspections)
    text += inspection_as_text(inspection);
  return text;
}

std::string images_as_json(const std::vector<Inspection> &inspections) {
  std::vector<json::Value> files;
  for (const Inspection &inspection : inspections) {
    for (size_t index = 0; index < inspection.files.size(); ++index)
      files.push_back(file_as_json(inspection.files[index], inspection.comparisons[index]));
  }
  return json::document("gpuprobe-images", {{"files", json::array(files)}});
}

std::string faults_of_target(const std::vector<Plan> &plans, const std::vector<File> &own,
                             const std::vector<Deviation> &deviations) {
  std::string faults;
  for (const File &file : own) {
    for (const std::string &gap : file.gaps)
      faults += "it cannot be checked, since it " + gap + "\n";
  }
  if (faults.empty() &&
      std::all_of(own.begin(), own.end(), [](const File &file) { return file.groups.empty(); }))
    faults = "it holds no fat binary; clang leaves none for a source without kernels\n";
  for (const Deviation &deviation : deviations) {
    faults += deviation.is_missing
                  ? "nothing is built for " + deviation.list + ", which was planned\n"
                  : "built for " + deviation.list + ", which was not planned\n";
    faults += deviation.group != nullptr ? example_lines(*deviation.group, "  ") : "";
  }
  Strings lists;
  for (const Plan &plan : plans)
    lists.insert(lists.end(), plan.lists.begin(), plan.lists.end());
  return faults.empty() ? ""
                        : faults + "Its sources were planned for " + joined(lists, " and ") + ".\n";
}

std::string describe_image_test(const std::string &subject, const std::string &faults,
                                const std::string &breaches) {
  const auto indented = [](const std::string &lines) {
    constexpr size_t most = 200;
    const std::vector<std::string_view> all = split(lines, "\n");
    std::string text;
    for (size_t index = 0; index < std::min(all.size(), most); ++index)
      text.append("  ").append(all[index]) += '\n';
    return all.size() > most ? text + "  and " + std::to_string(all.size() - most) + " more\n"
                             : text;
  };
  std::string text = subject + (faults.empty() ? " holds the images that were planned\n"
                                               : " does not hold the images that were planned:\n" +
                                                     indented(faults));
  if (!breaches.empty())
    text += "Some of its kernels do not pass:\n" + indented(breaches) +
            "To allow one of them, name it after EXCEPT in gpuprobe_add_image_test.\n";
  return text;
}

} // namespace gpuprobe
