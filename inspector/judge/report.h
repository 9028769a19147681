// All that `check` finds out: each package on each device, and beside its earlier release.
#pragma once

#include "judge/verdict.h"

namespace gpuprobe {

struct Question {
  std::vector<Device> devices; // with none, each package is surveyed
  bool has_named_devices = false;
  CudaVersion driver = 0; // for a survey
  Policy policy;
  uint64_t max_size = 0;
};

struct Row {
  const Package *package;
  std::vector<Judgement> judgements;
  bool is_too_large = false;
};

// Releases are compared by device, since the names of their files change.
struct Change {
  const Package *earlier;
  const Package *later;        // null if it is gone
  std::vector<Device> lost;    // these fail the check
  std::vector<Device> dropped; // lost too, but not among the named devices
  std::vector<Device> unsure;  // one of the two releases is unknown there
  std::vector<Device> gained;
  CudaVersion earlier_driver = 0; // the newest that any kept device needs, before and after
  CudaVersion later_driver = 0;
};

struct Report {
  Question question;
  std::vector<Row> rows; // the packages with GPU code, and any that is too large
  std::vector<Change> changes;
  std::vector<const Package *> left_out;

  bool is_survey() const { return question.devices.empty(); }
  bool passes() const;
};

Change change_between(const Package &earlier, const Package *later, const Question &question);
// One for each <earlier> package with GPU code, and each of its successors.
std::vector<Change> changes_between(const std::vector<Package> &earlier,
                                    const std::vector<Package> &later, const Question &question);
Report report_on(const std::vector<Package> &packages, const std::vector<Package> &earlier,
                 const Question &question);

} // namespace gpuprobe
