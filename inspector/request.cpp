#include "request.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace gpuprobe {
namespace {

// Any of them may be empty.
Strings fields_of(std::string_view line) {
  Strings fields(5);
  for (std::string &field : fields) {
    field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
  }
  return fields;
}

Strings words_of(std::string_view text) {
  const std::vector<std::string_view> words = split(text, "; ");
  return {words.begin(), words.end()};
}

void add_to_question(Question &question, const Strings &line) {
  const std::string &key = line[0];
  if (key == "device")
    question.devices.push_back(
        {target_of(line[1]), on_one_line(line[4]), cuda_version_of(line[2]), line[3] == "1"});
  else if (key == "driver")
    question.driver = cuda_version_of(line[1]);
  else if (key == "max-size")
    question.max_size = parse_size(line[1]);
  question.has_named_devices |= key == "switch" && line[1] == "named-devices";
  question.policy.is_strict |= key == "switch" && line[1] == "strict";
  question.policy.allows_jit &= key != "switch" || line[1] != "no-jit";
}

void add_about_kernels(Request &request, const Strings &line) {
  const std::string &key = line[0];
  if (key == "match")
    request.selection.patterns.push_back(line[1]);
  else if (key == "except")
    request.demands.exceptions.push_back(line[1]);
  else if (key == "sort")
    request.selection.order = line[1];
  else if (key == "block")
    request.demands.block_size = decimal(line[1]);
  request.selection.only_flaws |= key == "switch" && line[1] == "stubs";
  request.demands.no_stubs |= key == "switch" && line[1] == "no-stubs";
  request.demands.no_spills |= key == "switch" && line[1] == "no-spills";
}

void add_line(Request &request, const Strings &line) {
  const std::string &key = line[0];
  if (key == "command")
    request.command = line[1];
  else if (key == "cmake")
    request.cmake = line[1];
  else if (key == "jobs")
    request.jobs = static_cast<int>(decimal(line[1]));
  else if (key == "style" && line[1] != "text")
    request.style = line[1] == "json" ? Style::json : Style::markdown;
  else if (key == "path")
    request.paths.push_back({line[1], line[2]});
  else if (key == "since")
    request.since.push_back({line[1], line[2]});
  else if (key == "linked")
    request.linked.push_back({line[1], line[2]});
  else if (key == "expect")
    request.expected = targets_of(line[1]);
  else if (key == "exclude")
    request.exclusions.push_back(line[1]);
  else if (key == "plan")
    request.plans.push_back({line[1] == "AMD" ? Vendor::amd : Vendor::nvidia, line[2] == "1",
                             words_of(line[3]), words_of(line[4])});
  else if (key == "page")
    request.page = line[1];
  add_to_question(request.question, line);
  add_about_kernels(request, line);
}

} // namespace

Request parse_request(std::string_view text) {
  Request request;
  for (const std::string_view line : split(text, "\r\n"))
    add_line(request, fields_of(line));
  request.selection.devices = request.question.devices;
  return request;
}

uint64_t parse_size(const std::string &text) {
  const std::string number = text.substr(0, text.find_first_not_of("0123456789."));
  char *end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  const std::string unit = lower_case(trimmed(text.substr(end - number.c_str())));
  const size_t power = unit.empty() ? 0 : std::string_view("kmgt").find(unit[0]) + 1;
  const std::string rest = unit.substr(power == 0 ? 0 : 1);
  const bool is_binary = power != 0 && (rest == "i" || rest == "ib");
  const double bytes = value * std::pow(is_binary ? 1024 : 1000, power);
  if (bytes < 1 || bytes > 1e18 || !(rest.empty() || rest == "b" || is_binary))
    throw Failure("--max-size is '" + text + "'. Give a size such as 100MB or 1.5GiB.");
  return static_cast<uint64_t>(std::llround(bytes));
}

} // namespace gpuprobe
