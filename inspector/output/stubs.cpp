// Kernels that do not work, as `check` and the image test name them.
#include "model/symbols.h"
#include "output/kernels.h"

#include <algorithm>

namespace gpuprobe {
namespace {

// "the PTX for 8.0"
std::string image_in_words(const Target &target) {
  return (target.code == Code::portable && target.id.empty() ? "the PTX for " : "the code for ") +
         target.label();
}

template <class Key> std::vector<Key> commonest_first(const std::map<Key, uint64_t> &counts) {
  std::multimap<uint64_t, Key, std::greater<>> by_count;
  for (const auto &[key, count] : counts)
    by_count.emplace(count, key);
  std::vector<Key> keys;
  for (const auto &[count, key] : by_count)
    keys.push_back(key);
  return keys;
}

// "3 kernels are stubs and 1 is missing"
std::string counts_in_words(const Stubs &stubs) {
  Strings parts;
  const auto add = [&](uint64_t count, const std::string &one, const std::string &several) {
    if (count != 0)
      parts.push_back(parts.empty() ? counted(count, "kernel " + one, "kernels " + several)
                                    : counted(count, one, several));
  };
  add(stubs.count(State::stub), "is a stub", "are stubs");
  add(stubs.count(State::missing), "is missing", "are missing");
  return enumeration(parts);
}

// "in the PTX for 8.0 of libk.so, such as dot(int*). They are real in 9.0."
std::string places_in_words(const Stubs &stubs) {
  std::map<std::string, uint64_t> files;
  std::map<std::string, uint64_t> images;
  std::set<Target> real_in;
  const JudgedKernel *example = nullptr;
  for (const JudgedKernel &kernel : stubs.kernels) {
    if (kernel.only_traps())
      continue;
    files[kernel.file->name] += 1;
    images[image_in_words(*kernel.versions.front().target)] += 1;
    real_in.insert(kernel.real_in.begin(), kernel.real_in.end());
    example = example != nullptr ? example : &kernel;
  }
  Strings real;
  for (const Target &target : real_in)
    add_once(real, target.label());
  const bool is_one = stubs.flaws() == 1;
  const std::string name = example != nullptr ? short_name(*example->symbol, 50) : "";
  Strings names = commonest_first(files);
  for (std::string &it : names)
    it += files.size() > 1 ? " (" + std::to_string(files[it]) + ")" : "";
  return " in " + enumeration(commonest_first(images), 2) + " of " + enumeration(names, 2) +
         (is_one ? ": " : ", such as ") + name + (is_one ? ". It " : ". They ") +
         (real.empty() ? "can only trap."
                       : (is_one ? "is real in " : "are real in ") + enumeration(real, 6) + ".");
}

// The device with the most is described, and the others get their counts.
std::string line_on_stubs(const std::vector<Judgement> &judgements) {
  const Judgement *worst = &judgements.front();
  for (const Judgement &judgement : judgements)
    worst = judgement.stubs.flaws() > worst->stubs.flaws() ? &judgement : worst;
  if (worst->stubs.flaws() == 0)
    return "";
  const std::string facts = counts_in_words(worst->stubs) + places_in_words(worst->stubs);
  Strings alike;
  Strings others;
  for (const Judgement &it : judgements) {
    if (it.stubs.flaws() == 0)
      continue;
    if (counts_in_words(it.stubs) + places_in_words(it.stubs) == facts)
      add_once(alike, short_name(it.device));
    else
      add_once(others, std::to_string(it.stubs.flaws()) + " (" + short_name(it.device) + ")");
  }
  return " on " + enumeration(alike, 8) + ": " + facts +
         (others.empty() ? "" : " Other GPUs have " + enumeration(others, 8) + ".");
}

std::string line_on_doubts(const std::vector<Judgement> &judgements, bool is_strict) {
  Strings unsure;
  Strings trapping;
  for (const Judgement &judgement : judgements) {
    if (judgement.stubs.unknown != 0)
      add_once(unsure, short_name(judgement.device));
    for (const JudgedKernel &kernel : judgement.stubs.kernels) {
      if (kernel.only_traps() && trapping.size() < 100)
        add_once(trapping, short_name(*kernel.symbol, 50));
    }
  }
  if (is_strict && !unsure.empty())
    return " on " + enumeration(unsure, 8) + ": it cannot be told whether some kernels are stubs.";
  return is_strict && !trapping.empty()
             ? ": " + enumeration(trapping, 2) + " can only trap, in every image."
             : "";
}

std::string breach_in_words(const Breach &breach, const JudgedKernel &kernel) {
  const Version &version = breach.version;
  const Figures &figures = version.body->figures;
  const std::string image = " in " + version.target->entry();
  const std::string real = kernel.real_in.empty()
                               ? ", and can only trap"
                               : ", and is real in " + enumeration(entries_of(kernel.real_in));
  const std::string if_ptx = ": the driver decides that for PTX. Add machine code to the list";
  const bool is_ptx = version.target->code != Code::machine;
  if (breach.demand == Demand::no_stubs && breach.is_certain)
    return (version.state == State::stub ? "is a stub" : "is missing") + image + real;
  if (breach.demand == Demand::no_stubs)
    return "cannot be told from a stub" + image + ". Test an optimised build";
  if (breach.demand == Demand::no_spills && breach.is_certain)
    return "has " + counted(figures.spills.value_or(0), "spill", "spills") + image;
  if (breach.demand == Demand::no_spills)
    return "may spill" + image +
           (is_ptx ? if_ptx : ": it uses its stack, and only a newer toolkit records why");
  if (!breach.is_certain)
    return "has no known largest block" + image +
           (is_ptx ? if_ptx : " before the device link. Test the target that links it");
  return "takes at most " + std::to_string(figures.max_threads.value_or(0)) + " threads" + image +
         (version.body->has_launch_bounds
              ? ", by its launch bounds"
              : ", since it uses " + std::to_string(figures.registers.value_or(0)) + " registers");
}

} // namespace

std::vector<Explanation> explain_stubs(const Row &row, const std::string &label, bool is_strict) {
  std::vector<Explanation> explanations;
  if (row.judgements.empty())
    return explanations;
  if (const std::string line = line_on_stubs(row.judgements); !line.empty())
    explanations.push_back(
        {label + line,
         is_strict ? "Look for an #if around that code. gpuprobe kernels --stubs lists them."
                   : ""});
  if (const std::string line = line_on_doubts(row.judgements, is_strict); !line.empty())
    explanations.push_back({label + line, ""});
  return explanations;
}

// What a target keeps as data was not built from its sources.
std::string describe_breaches(const std::vector<File> &files, const Demands &demands) {
  std::vector<JudgedKernel> kernels = selected_kernels(files, {});
  if (!demands.exceptions.empty())
    keep_matching(kernels, demands.exceptions, false);
  std::string text;
  for (const File &file : files) {
    for (const std::string &entry : file.unread)
      text += "the kernels of " + entry +
              " cannot be read. If it awaits a link, test the target that links it\n";
  }
  for (const JudgedKernel &kernel : kernels) {
    if (kernel.source->group.role == Role::embedded)
      continue;
    for (const Breach &breach : breaches_of(kernel, demands))
      text += short_name(*kernel.symbol, 200) + " " + breach_in_words(breach, kernel) + "\n";
  }
  return text;
}

} // namespace gpuprobe
