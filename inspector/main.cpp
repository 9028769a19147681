// The inspector: reads built files, judges them, and words the answer.
//
// It runs in a scratch folder. Its question is in request.txt (request.h), since Windows would not
// pass arguments as UTF-8. It writes the command's exit status to status.txt, and its output
// or, with a 2, its error to answer.txt. Warnings go to standard error.
#include "output/check.h"
#include "output/coverage.h"
#include "output/images.h"
#include "request.h"
#include "system/driver.h"
#include "system/files.h"
#include "system/progress.h"
#include "system/threads.h"

#include <algorithm>
#include <cstdio>

namespace gpuprobe {
namespace {

struct Answer {
  bool passes;
  std::string text;
};

template <class Item> void move_into(std::vector<Item> &all, std::vector<Item> more) {
  for (Item &item : more)
    all.push_back(std::move(item));
}

std::vector<File> all_files_in(Reader &reader, const std::vector<Operand> &operands) {
  std::vector<File> files;
  for (const Operand &operand : operands)
    move_into(files, reader.files_in(operand));
  return files;
}

std::vector<Package> all_packages_in(Reader &reader, const std::vector<Operand> &operands) {
  std::vector<Package> packages;
  for (const Operand &operand : operands)
    move_into(packages, reader.packages_in(operand));
  return packages;
}

Strings shown(const std::vector<Operand> &operands) {
  Strings names;
  for (const Operand &operand : operands)
    names.push_back(operand.shown);
  return names;
}

Answer inspect(const Request &request, Reader &reader) {
  std::vector<Inspection> inspections;
  bool passes = true;
  for (const Operand &operand : request.paths) {
    Inspection &own =
        inspections.emplace_back(Inspection{operand.shown, reader.files_in(operand), {}});
    own.comparisons = compare_with_list(own.files, request.expected);
    for (const std::optional<Comparison> &comparison : own.comparisons)
      passes &= !comparison || comparison->matches;
  }
  return {passes, (request.style == Style::json ? images_as_json : images_as_text)(inspections)};
}

Answer covers(const Request &request, Reader &reader) {
  const std::vector<File> files = all_files_in(reader, request.paths);
  std::vector<Coverage> coverages;
  bool passes = true;
  for (const Device &device : request.question.devices)
    passes &= coverages.emplace_back(coverage_of(files, device)).tally.share() == Share::all;
  return {passes,
          describe_coverage(request.style, joined(shown(request.paths), " "), files, coverages)};
}

Answer check(const Request &request, Reader &reader) {
  const std::vector<Package> packages = all_packages_in(reader, request.paths);
  const std::vector<Package> earlier = all_packages_in(reader, request.since);
  show_progress("judging", "the packages", true);
  const Report report = report_on(packages, earlier, request.question);
  if (!request.since.empty() && report.changes.empty())
    throw Failure(
        enumeration(shown(request.since)) +
        " has no GPU code, so nothing can be compared with it. Give --since the earlier release.");
  return {report.passes(),
          request.style == Style::json
              ? report_as_json(report)
              : describe_report(request.style, enumeration(shown(request.paths), 3), report)};
}

Answer kernels(const Request &request, Reader &reader) {
  std::vector<KernelSurvey> surveys;
  for (const Operand &operand : request.paths) {
    KernelSurvey &own =
        surveys.emplace_back(KernelSurvey{operand.shown, reader.files_in(operand), {}});
    own.kernels = selected_kernels(own.files, request.selection);
  }
  return {true, (request.style == Style::json ? kernels_as_json
                                              : describe_kernels)(surveys, request.selection)};
}

Answer diff(const Request &request, Reader &reader) {
  const std::vector<Package> earlier = all_packages_in(reader, request.since);
  const std::vector<Package> later = all_packages_in(reader, request.paths);
  const std::vector<Difference> differences = differences_between(earlier, later, request.question);
  const auto is_empty = [](const Difference &it) { return it.is_empty(); };
  return {std::all_of(differences.begin(), differences.end(), is_empty),
          describe_differences(request.style, differences)};
}

Answer image_test(const Request &request, Reader &reader) {
  const std::vector<File> own = all_files_in(reader, request.paths);
  const std::vector<File> linked = all_files_in(reader, request.linked);
  const std::string faults =
      faults_of_target(request.plans, own, deviations_from(request.plans, own, linked));
  const std::string breaches =
      request.demands.has_any() ? describe_breaches(own, request.demands) : "";
  return {faults.empty() && breaches.empty(),
          describe_image_test(enumeration(shown(request.paths), 3), faults, breaches)};
}

Depth depth_for(const Request &request) {
  if (request.command == "kernels" || request.command == "diff" || request.demands.has_any() ||
      request.question.policy.is_strict)
    return Depth::kernels;
  if (request.command == "check")
    return Depth::stubs;
  return request.command == "inspect" && request.expected.empty() ? Depth::list : Depth::judge;
}

Answer answer_to(const Request &request) {
  if (request.command == "devices")
    return {true, describe_devices()};
  set_thread_count(request.jobs);
  Exclusions exclusions(request.exclusions);
  Reader reader(request.cmake, depth_for(request), request.question.devices, exclusions);
  const std::map<std::string_view, Answer (*)(const Request &, Reader &)> commands{
      {"inspect", inspect}, {"covers", covers}, {"check", check},
      {"kernels", kernels}, {"diff", diff},     {"image-test", image_test}};
  Answer answer = commands.at(request.command)(request, reader);
  if (!request.page.empty())
    answer.text = json::in_page(text_of_file(request.page), answer.text);
  for (const std::string &pattern : exclusions.unused())
    std::fprintf(stderr, "--exclude '%s' matches no file and no package.\n", pattern.c_str());
  return answer;
}

std::pair<const char *, std::string> status_and_text() try {
  Answer answer = answer_to(parse_request(text_of_file("request.txt")));
  return {answer.passes ? "0" : "1", std::move(answer.text)};
} catch (const Failure &failure) {
  return {"2", failure.what()};
} catch (const std::bad_alloc &) {
  return {"2", "The answer takes more memory than this process may use. Raise its limit."};
}

} // namespace
} // namespace gpuprobe

int main() try {
  const auto [status, text] = gpuprobe::status_and_text();
  gpuprobe::write_file("answer.txt", text);
  gpuprobe::write_file("status.txt", status);
  return 0;
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
