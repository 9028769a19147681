#include "judge/difference.h"

#include "model/symbols.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace gpuprobe {
namespace {

struct Built {
  const std::string *symbol = nullptr;
  std::map<Target, Side> images;
};

struct Build {
  std::map<std::string, Built> kernels; // by their lasting names
  std::set<Target> targets;
  bool is_for_one_device = false;
};

// The sizes add up. Of the rest, the worse counts.
void merge(Side &side, const Side &other) {
  Figures &own = side.figures;
  if (other.figures.bytes)
    own.bytes = own.bytes.value_or(0) + *other.figures.bytes;
  side.state = std::max(side.state, other.state);
  own.registers = std::max(own.registers, other.figures.registers);
  own.stack = std::max(own.stack, other.figures.stack);
  own.shared = std::max(own.shared, other.figures.shared);
  own.spills = std::max(own.spills, other.figures.spills);
  if (other.figures.max_threads)
    own.max_threads = std::min(own.max_threads.value_or(UINT32_MAX), *other.figures.max_threads);
}

Build build_of(const Package &package, const std::vector<Device> &devices) {
  Build build{{}, {}, devices.size() == 1};
  for (const File &file : package.files) {
    for (const JudgedKernel &kernel : kernels_of(file, devices)) {
      Built &built = build.kernels[lasting_name(*kernel.symbol)];
      built.symbol = kernel.symbol;
      for (const Version &version : kernel.versions) {
        merge(built.images[*version.target], {version.state, version.body->figures});
        build.targets.insert(*version.target);
      }
    }
  }
  return build;
}

// A figure that one of the two does not tell has not changed.
bool differ(const Side &left, const Side &right, const Target &target) {
  const auto other = [](Figure one, Figure two) { return one && two && one != two; };
  const Figures &a = left.figures;
  const Figures &b = right.figures;
  // PTX is text, whose length changes with the numbers of its labels and with paths.
  constexpr int64_t noise_of_text = 20;
  const int64_t before = a.bytes.value_or(0);
  const int64_t change = std::abs(b.bytes.value_or(0) - before);
  const bool is_resized =
      target.code == Code::machine ? change != 0 : change * noise_of_text > before;
  return left.state != right.state || is_resized || other(a.registers, b.registers) ||
         other(a.spills, b.spills) || other(a.stack, b.stack) || other(a.shared, b.shared) ||
         other(a.max_threads, b.max_threads);
}

// The same image, or else its other form: a kernel that goes from 90 to 90a is still compared. For
// one device, it is whichever image the device takes.
const Side *counterpart(const Target &target, const Built &own, const Built &other,
                        bool is_for_one_device) {
  if (const auto same = other.images.find(target); same != other.images.end())
    return &same->second;
  for (const auto &[candidate, side] : other.images) {
    const bool is_alike =
        candidate.processor() == target.processor() && candidate.code == target.code;
    if ((is_alike || is_for_one_device) && own.images.count(candidate) == 0)
      return &side;
  }
  return nullptr;
}

// An image that a whole build gains or loses is news of the build, and not of each kernel.
KernelChange change_of(const Built &before, const Built &after, const Build &earlier,
                       const Build &later) {
  KernelChange change{after.symbol != nullptr ? after.symbol : before.symbol, {}};
  change.is_new = before.images.empty();
  change.is_gone = after.images.empty();
  for (const auto &[target, side] : after.images) {
    const Side *old = counterpart(target, after, before, later.is_for_one_device);
    if (old != nullptr && differ(*old, side, target))
      change.images.push_back({target, *old, side});
    else if (old == nullptr &&
             (change.is_new || earlier.targets.count(target) != 0 || is_flaw(side.state)))
      change.images.push_back({target, std::nullopt, side});
  }
  for (const auto &[target, side] : before.images) {
    if (counterpart(target, before, after, later.is_for_one_device) == nullptr &&
        (change.is_gone || later.targets.count(target) != 0 || is_flaw(side.state)))
      change.images.push_back({target, side, std::nullopt});
  }
  const auto bytes = [](const std::optional<Side> &it) {
    return it ? int64_t(it->figures.bytes.value_or(0)) : 0;
  };
  for (const ImageChange &image : change.images)
    change.growth += bytes(image.after) - bytes(image.before);
  return change;
}

std::vector<KernelChange> kernel_changes(Build earlier, Build later) {
  for (const auto &[name, built] : earlier.kernels)
    later.kernels[name];
  std::multimap<int64_t, KernelChange> by_size;
  for (const auto &[name, built] : later.kernels) {
    KernelChange change = change_of(earlier.kernels[name], built, earlier, later);
    if (const int64_t size = std::abs(change.growth); !change.images.empty())
      by_size.emplace(-size, std::move(change));
  }
  std::vector<KernelChange> changes;
  for (auto &[size, change] : by_size)
    changes.push_back(std::move(change));
  return changes;
}

std::vector<StubChange> stub_changes(const Package &earlier, const Package &later,
                                     const Question &question) {
  std::vector<StubChange> changes;
  for (const Device &device :
       question.devices.empty() ? devices_to_survey(later, 0) : question.devices) {
    const Judgement before = judge(earlier, device, {});
    const Judgement after = judge(later, device, {});
    if (after.verdict != Verdict::no && before.stubs.flaws() != after.stubs.flaws())
      changes.push_back({device, before.stubs.flaws(), after.stubs.flaws()});
  }
  return changes;
}

Difference difference_of(const Change &change, const Question &question) {
  static const Package nothing;
  const Package &earlier = *change.earlier;
  const Package &later = change.later != nullptr ? *change.later : nothing;
  const Build before = build_of(earlier, question.devices);
  const Build after = build_of(later, question.devices);
  Difference difference{
      change, stub_changes(earlier, later, question), {}, kernel_changes(before, after)};
  for (const bool is_later : {false, true}) {
    for (const File &file : (is_later ? later : earlier).files) {
      for (const auto &[target, total] : file.totals) {
        if (!question.devices.empty() && (is_later ? after : before).targets.count(target) == 0)
          continue;
        auto &sizes = difference.images[target];
        (is_later ? sizes.second : sizes.first) += total.bytes;
      }
    }
  }
  const auto is_not_named = [&](const Device &device) {
    return std::none_of(question.devices.begin(), question.devices.end(),
                        [&](const Device &it) { return it.target == device.target; });
  };
  if (!question.devices.empty()) {
    std::vector<Device> &gained = difference.devices.gained;
    gained.erase(std::remove_if(gained.begin(), gained.end(), is_not_named), gained.end());
    difference.devices.dropped.clear();
  }
  return difference;
}

} // namespace

bool KernelChange::changes_state() const {
  const auto flaw = [](const std::optional<Side> &it) { return it && is_flaw(it->state); };
  return std::any_of(images.begin(), images.end(), [&](const ImageChange &it) {
    return flaw(it.before) != flaw(it.after) && (it.after || !is_gone);
  });
}

bool Difference::is_empty() const {
  const auto comes_or_goes = [](auto &it) { return it.second.first == 0 || it.second.second == 0; };
  return kernels.empty() && stubs.empty() && devices.lost.empty() && devices.gained.empty() &&
         devices.dropped.empty() && devices.unsure.empty() &&
         devices.earlier_driver == devices.later_driver &&
         std::none_of(images.begin(), images.end(), comes_or_goes);
}

std::vector<Difference> differences_between(const std::vector<Package> &earlier,
                                            const std::vector<Package> &later,
                                            const Question &question) {
  std::vector<Difference> differences;
  std::set<const Package *> compared;
  for (const Change &change : changes_between(earlier, later, question)) {
    differences.push_back(difference_of(change, question));
    compared.insert(change.later);
  }
  static const Package nothing = unnamed_package("nothing");
  for (const Package &package : later) {
    if (has_gpu_code(package) && compared.count(&package) == 0)
      differences.push_back(difference_of(change_between(nothing, &package, question), question));
  }
  return differences;
}

} // namespace gpuprobe
