// What modules/binaries/inspector.cmake asks. Each line is a key and its values, set apart by tabs:
//
//   command   inspect, covers, check, kernels, diff, image-test or devices
//   cmake     <the program that unpacks archives>
//   jobs      <the number of threads>
//   style     text, markdown or json
//   path      <absolute> <as it is shown>     also `since`, and for an image test `linked`
//   device    <architecture> <driver> <1 if it was found in a machine> <name>
//   driver    <CUDA version>                  for a survey
//   expect    <list>
//   exclude   <glob>
//   max-size  <size>
//   switch    named-devices, no-jit, strict, stubs, no-stubs or no-spills
//   match     <regex>                         also `except`
//   sort      <column>
//   block     <threads>
//   page      <file>                          the JSON goes into this page, in place of @data@
//   plan      <vendor> <1 if a device link merges> <lists> <required lists>
#pragma once

#include "judge/expectation.h"
#include "judge/report.h"
#include "output/kernels.h"
#include "read/reader.h"

namespace gpuprobe {

struct Request {
  std::string command;
  std::string cmake;
  int jobs = 1;
  Style style = Style::text;
  std::vector<Operand> paths;
  std::vector<Operand> since;
  std::vector<Operand> linked;
  Question question;
  std::vector<Target> expected;
  Strings exclusions;
  std::vector<Plan> plans;
  Selection selection;
  Demands demands;
  std::string page;
};

Request parse_request(std::string_view text);
// "100MB", "1.5 GiB" or a number of bytes.
uint64_t parse_size(const std::string &text);

} // namespace gpuprobe
