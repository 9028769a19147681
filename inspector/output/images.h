// What `inspect` prints, and what a target's image test does.
#pragma once

#include "judge/expectation.h"

namespace gpuprobe {

// The files of one operand, each with its comparison if it has one.
struct Inspection {
  std::string operand;
  std::vector<File> files;
  std::vector<std::optional<Comparison>> comparisons;
};

std::string images_as_text(const std::vector<Inspection> &inspections);
std::string images_as_json(const std::vector<Inspection> &inspections);

// A line for each thing that is wrong with a target's <own> files, or nothing.
std::string faults_of_target(const std::vector<Plan> &plans, const std::vector<File> &own,
                             const std::vector<Deviation> &deviations);
// <faults> are those, and <breaches> the lines about kernels.
std::string describe_image_test(const std::string &subject, const std::string &faults,
                                const std::string &breaches);

} // namespace gpuprobe
