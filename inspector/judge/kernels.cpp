#include "judge/kernels.h"

#include <algorithm>

namespace gpuprobe {
namespace {

// 90, 90a and their PTX count as two: a guard on the `a` form tells those apart.
bool has_one_architecture(const Source &source) {
  const Images &images = source.group.images;
  const auto name = [](const Target &it) { return it.id.empty() ? it.label() : it.processor(); };
  return name(images.front().target) == name(images.back().target);
}

// Where there is no other architecture to compare with, a kernel that can only trap is a stub too.
std::vector<State> states_of(const Source::Row &row, bool is_alone) {
  const auto has = [&](Activity activity) {
    return std::any_of(row.bodies.begin(), row.bodies.end(),
                       [&](const Body &it) { return it.activity == activity; });
  };
  Activity least_of_code = has(Activity::checks) ? Activity::checks : Activity::traps;
  if (has(Activity::works) || (is_alone && has(Activity::traps)))
    least_of_code = Activity::works;
  const bool is_open = !is_alone && has(Activity::unknown);
  std::vector<State> states;
  for (const Body &body : row.bodies) {
    if (body.activity <= Activity::absent)
      states.push_back(State::missing);
    else if (body.activity > Activity::unknown && body.activity < least_of_code)
      states.push_back(State::stub);
    else
      states.push_back(is_open && body.activity != Activity::works ? State::unknown : State::code);
  }
  return states;
}

std::vector<bool> images_taken(const Source &source, const std::vector<Device> &devices) {
  std::vector<bool> taken(source.group.images.size(), devices.empty());
  for (const Device &device : devices) {
    if (const Image *image = image_taken(source.group, device))
      taken[image - source.group.images.data()] = true;
  }
  return taken;
}

// Those that pass <is_wanted>.
template <class IsWanted>
void add_kernels(std::vector<JudgedKernel> &kernels, const File &file,
                 const std::vector<Device> &devices, IsWanted is_wanted) {
  for (const Source &source : file.sources) {
    const std::vector<bool> taken = images_taken(source, devices);
    const bool is_alone = has_one_architecture(source);
    for (const Source::Row &row : source.kernels) {
      const std::vector<State> states = states_of(row, is_alone);
      JudgedKernel kernel{&file, &source, &row.symbol, {}, {}};
      for (size_t index = 0; index < states.size(); ++index) {
        if (taken[index] && row.bodies[index].activity != Activity::left_out)
          kernel.versions.push_back(
              {&source.group.images[index].target, &row.bodies[index], states[index]});
      }
      if (kernel.versions.empty() || !is_wanted(kernel))
        continue;
      const bool has_flaw = kernel.has(State::stub) || kernel.has(State::missing);
      for (size_t index = 0; has_flaw && index < states.size(); ++index) {
        if (!is_flaw(states[index]))
          kernel.real_in.push_back(source.group.images[index].target);
      }
      kernels.push_back(std::move(kernel));
    }
  }
}

} // namespace

bool JudgedKernel::has(State state) const {
  return std::any_of(versions.begin(), versions.end(),
                     [&](const Version &it) { return it.state == state; });
}

bool JudgedKernel::only_traps() const {
  return std::any_of(versions.begin(), versions.end(), [](const Version &it) {
    return it.state == State::code && it.body->activity == Activity::traps;
  });
}

std::vector<JudgedKernel> kernels_of(const File &file, const std::vector<Device> &devices) {
  std::vector<JudgedKernel> kernels;
  add_kernels(kernels, file, devices, [](const JudgedKernel &) { return true; });
  return kernels;
}

uint64_t Stubs::count(State state) const {
  return std::count_if(kernels.begin(), kernels.end(),
                       [&](const JudgedKernel &it) { return it.has(state); });
}

void add_stubs(Stubs &stubs, const File &file, const Device &device) {
  add_kernels(stubs.kernels, file, {device}, [&](const JudgedKernel &kernel) {
    stubs.is_unoptimised |= kernel.source->is_unoptimised;
    stubs.unknown += kernel.has(State::unknown) ? 1 : 0;
    return is_flaw(kernel.versions.front().state) || kernel.only_traps();
  });
  for (const Part &part : parts_of(file, device, {Content::kernels, true}))
    stubs.unknown += part.is_loaded() ? file.unread.count(part.image->target.entry()) : 0;
}

} // namespace gpuprobe
