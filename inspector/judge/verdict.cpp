#include "judge/verdict.h"

#include "judge/intent.h"
#include "judge/loading.h"
#include "judge/names.h"

#include <algorithm>
#include <tuple>

namespace gpuprobe {
namespace {

FileVerdict judge_file(const File &file, const std::vector<Part> &parts, const Intent &intent,
                       const Policy &policy) {
  FileVerdict result{&file, 0, 0, {}};
  for (const Part &part : parts) {
    result.total += part.count;
    if (!part.is_loaded()) {
      const bool is_meant = intent.is_meant(part, parts) ||
                            (part.way == Way::no_image && intent.is_in_kernel_library(file));
      if (policy.is_strict || !is_meant)
        result.faults.push_back(part);
      continue;
    }
    result.loaded += part.count;
    if (part.way != Way::jit || policy.is_strict || !intent.is_spare(part, parts)) {
      // LTO IR is for the library to link into kernels of its own making. The driver never sees it.
      result.uses_jit |= part.way == Way::jit && part.image->target.code != Code::lto_ir;
      result.driver = std::max(result.driver, part.image->driver());
    }
  }
  return result;
}

using Alternatives = std::vector<FileVerdict>;

std::map<std::string, Alternatives> judge_files(const Package &package, const Device &device,
                                                const Policy &policy) {
  const Intent intent(package, device.target);
  std::map<std::string, Alternatives> families;
  for (const File &file : package.files) {
    const std::vector<Part> parts = parts_of(file, device, {Content::kernels, policy.allows_jit});
    if (!parts.empty())
      families[policy.is_strict ? file.name : key_of_alternatives(file)].push_back(
          judge_file(file, parts, intent, policy));
  }
  return families;
}

auto demerits_of(const FileVerdict &file) {
  return std::make_tuple(file.loaded == 0, file.verdict(), file.uses_jit, file.driver);
}

// If one of them loads, it alone counts.
void add_alternatives(Judgement &judgement, const Alternatives &files) {
  const FileVerdict &best = *std::min_element(
      files.begin(), files.end(), [](auto &a, auto &b) { return demerits_of(a) < demerits_of(b); });
  for (const FileVerdict &file : files) {
    judgement.for_others += file.total - file.loaded;
    if (file.faults.empty() || (best.loaded != 0 && &file != &best))
      continue;
    judgement.files.push_back(file);
    for (const Part &fault : file.faults)
      judgement.for_others -= fault.count;
  }
  add_stubs(judgement.stubs, *best.file, judgement.device);
  judgement.uses_jit |= best.uses_jit;
  judgement.driver = std::max(judgement.driver, best.driver);
}

bool has_gaps(const Package &package) {
  return std::any_of(package.files.begin(), package.files.end(),
                     [](const File &file) { return !file.gaps.empty(); });
}

bool is_doubtful(const Part &part) { return part.way == Way::doubtful; }

Verdict verdict_of(bool loads_some, bool lacks_some, bool has_doubts) {
  if (loads_some && lacks_some)
    return Verdict::part;
  if (has_doubts)
    return Verdict::unknown;
  return loads_some ? Verdict::yes : Verdict::no;
}

Judgement judge_by(const Package &package, const Device &device, const Policy &policy) {
  Judgement judgement;
  judgement.device = device;
  bool loads_some = false;
  for (const auto &[key, files] : judge_files(package, device, policy)) {
    add_alternatives(judgement, files);
    for (const FileVerdict &file : files)
      loads_some |= file.loaded != 0;
  }
  bool lacks_some = policy.is_strict && judgement.stubs.flaws() != 0;
  bool has_doubts = has_gaps(package) || (policy.is_strict && judgement.stubs.unknown != 0);
  for (const FileVerdict &file : judgement.files) {
    for (const Part &fault : file.faults)
      (is_doubtful(fault) ? has_doubts : lacks_some) = true;
  }
  judgement.verdict = verdict_of(loads_some, lacks_some, has_doubts);
  return judgement;
}

} // namespace

Verdict FileVerdict::verdict() const {
  return verdict_of(loaded != 0, !std::all_of(faults.begin(), faults.end(), is_doubtful),
                    std::any_of(faults.begin(), faults.end(), is_doubtful));
}

// Where nothing loads, no part is excused as one for other GPUs: each is a reason for the "no".
Judgement judge(const Package &package, const Device &device, const Policy &policy) {
  const Judgement judgement = judge_by(package, device, policy);
  const bool lacks_reason = judgement.verdict == Verdict::no && judgement.files.empty();
  Judgement explained =
      lacks_reason ? judge_by(package, device, {policy.allows_jit, true}) : judgement;
  explained.verdict = judgement.verdict;
  return explained;
}

bool has_kernels_of(const Package &package, Vendor vendor) {
  const Device any{target_of(vendor == Vendor::nvidia ? "90" : "gfx942"), "", 0, false};
  return std::any_of(package.files.begin(), package.files.end(), [&](const File &file) {
    return !parts_of(file, any, {Content::kernels, true}).empty();
  });
}

bool has_gpu_code(const Package &package) {
  const auto hides_code = [](const File &it) {
    return !it.gaps.empty() && !it.is_unopened_archive;
  };
  return has_kernels_of(package, Vendor::nvidia) || has_kernels_of(package, Vendor::amd) ||
         std::any_of(package.files.begin(), package.files.end(), hides_code);
}

// Parts for Tegra, and those from before CUDA 12, count only if the package names them.
std::vector<Device> devices_to_survey(const Package &package, CudaVersion driver) {
  Strings names;
  if (has_kernels_of(package, Vendor::nvidia))
    names = {"50", "52", "60", "61",  "70",  "75",  "80",
             "86", "89", "90", "100", "103", "120", "121"};
  for (const File &file : package.files) {
    for (const Group &group : file.groups) {
      for (const Target &target : group.targets(Content::kernels)) {
        for (const std::string &member : members_of_generic(target.processor()))
          add_once(names, member);
        if (!contains_any(target.id, {"-generic", "spirv"}))
          add_once(names, target.processor());
      }
    }
  }
  std::set<Target> targets;
  for (const std::string &name : names)
    targets.insert(target_of(name));
  std::vector<Device> devices;
  devices.reserve(targets.size());
  for (const Target &target : targets)
    devices.push_back({target, "", target.vendor() == Vendor::nvidia ? driver : 0, false});
  return devices;
}

} // namespace gpuprobe
