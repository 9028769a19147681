// What `check` prints.
#pragma once

#include "judge/report.h"
#include "output/explanations.h"
#include "output/json.h"
#include "output/words.h"

namespace gpuprobe {

std::string word_for(Verdict verdict);

// All that there is to say about one package.
std::vector<Explanation> explanations_of(const Row &row, const Report &report);
// As text or Markdown. <subject> names the paths.
std::string describe_report(Style style, const std::string &subject, const Report &report);
std::string report_as_json(const Report &report);
json::Members members_of(const Change &change);

} // namespace gpuprobe
