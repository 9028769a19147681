// libFuzzer's targets. FUZZ_TARGET in the environment picks one. Whatever the bytes, a reader must
// finish or throw Unreadable, and the sanitizers watch for all else.
#include "formats/listing.h"
#include "formats/manifests.h"
#include "formats/zip.h"
#include "judge/names.h"
#include "model/symbols.h"
#include "output/check.h"
#include "output/kernels.h"
#include "read/exclusions.h"
#include "read/file.h"

#include <cstdlib>

namespace gpuprobe {
namespace {

// What was read is also judged and printed, since a reader can hand on nonsense.
void fuzz_file_to(Depth depth, std::string_view data) {
  std::vector<Package> packages{unnamed_package("k")};
  File &file = packages[0].files.emplace_back();
  FileReading reading{file, depth, [] {}};
  read_file(reading, {data, "it"}, true);
  Question question;
  question.devices = {{target_of("90"), "", cuda_version(12, 4)}, {target_of("gfx90a"), ""}};
  const Report report = report_on(packages, {}, question);
  describe_report(Style::text, "k", report);
  report_as_json(report);
  std::vector<KernelSurvey> surveys{{"k", packages[0].files, {}}};
  surveys[0].kernels = selected_kernels(surveys[0].files, {});
  describe_kernels(surveys, {});
  kernels_as_json(surveys, {});
}

void fuzz_file(std::string_view data) {
  fuzz_file_to(data.size() % 2 == 0 ? Depth::kernels : Depth::stubs, data);
}

void fuzz_zip(std::string_view data) {
  for (const zip::Repair &repair : zip::repairs_of_names({data, "it"})) {
    if (repair.offset + repair.text.size() > data.size())
      std::abort();
  }
}

void fuzz_listing(std::string_view data) {
  uint64_t room = 1000000;
  Listing listing(room, true);
  for (const std::string_view line : split(data, "\n"))
    listing.add(line);
  listing.finish();
}

void fuzz_manifests(std::string_view data) {
  manifests::header_value(data, "Name");
  manifests::record_paths(data);
  manifests::json_values(data, "files");
}

void fuzz_names(std::string_view data) {
  File file;
  file.name = data.substr(data.find('\n') + 1);
  file.is_one_image = data.size() % 2 == 0;
  key_of_alternatives(file);
  short_name(file.name, 20);
  lasting_name(file.name);
  matches_glob(data.substr(0, data.find('\n')), file.name);
}

auto chosen_target() {
  const std::map<std::string, void (*)(std::string_view)> targets{
      {"file", fuzz_file},           {"zip", fuzz_zip},     {"listing", fuzz_listing},
      {"manifests", fuzz_manifests}, {"names", fuzz_names},
  };
  const char *name = std::getenv("FUZZ_TARGET");
  return targets.at(name == nullptr ? "file" : name);
}

} // namespace
} // namespace gpuprobe

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const auto target = gpuprobe::chosen_target();
  try {
    target({reinterpret_cast<const char *>(data), size});
  } catch (const gpuprobe::Unreadable &) {
    // A refusal is a right answer to damage.
  }
  return 0;
}
