#include "model/package.h"

#include <algorithm>

namespace gpuprobe {
namespace {

constexpr size_t most_examples = 1000;
// Real files have a few dozen. Judging takes time in the square of their number.
constexpr size_t most_groups = 2000;

bool is_alike(const Image &left, const Image &right) {
  return left.target == right.target && left.content == right.content &&
         left.driver() == right.driver();
}

Images distinct(const Images &images) {
  std::map<Target, const Image *> fullest;
  for (const Image &image : images) {
    const Image *&kept = fullest[image.target];
    kept = kept == nullptr || kept->content < image.content ? &image : kept;
  }
  Images result;
  for (const auto &[target, image] : fullest)
    result.emplace_back(*image).code.reset();
  return result;
}

// Null if there are too many.
Group *group_for(std::vector<Group> &groups, const Images &all_images, Role role) {
  const Images images = distinct(all_images);
  for (Group &group : groups) {
    if (group.role == role && std::equal(images.begin(), images.end(), group.images.begin(),
                                         group.images.end(), is_alike))
      return &group;
  }
  return groups.size() < most_groups ? &groups.emplace_back(Group{role, images, 0, {}}) : nullptr;
}

std::string too_many_groups() {
  return "has fat binaries for more than the limit of " + std::to_string(most_groups) + " lists";
}

} // namespace

// Machine code runs on every driver of its toolkit's series ("minor version compatibility").
CudaVersion Image::driver_for_code() const {
  return target.code == Code::machine || target.code == Code::lto_ir ? toolkit / 100 * 100
                                                                     : toolkit;
}

// nvcc's manual has this under --compress-mode.
CudaVersion Image::driver() const {
  return std::max(driver_for_code(), is_zstd ? cuda_version(12, 4) : 0);
}

bool Group::has(Content least) const { return !targets(least).empty(); }

bool Group::holds(Vendor vendor, Content least) const {
  return images.front().target.vendor() == vendor && has(least);
}

std::vector<Target> Group::targets(Content least) const {
  std::vector<Target> found;
  for (const Image &image : images) {
    if (image.content >= least)
      found.push_back(image.target);
  }
  return found;
}

void File::add(const Images &images, Role role, const std::string &object) {
  if (images.empty())
    return;
  Strings kernels;
  for (const Image &image : images) {
    Total &total = totals[image.target];
    total.count += 1;
    total.bytes += image.bytes;
    total.embedded += role == Role::embedded ? 1 : 0;
    kernels = kernels.empty() ? image.kernels : kernels;
  }
  Group *group = group_for(groups, images, role);
  if (group == nullptr) {
    gaps.insert(too_many_groups());
    return;
  }
  group->count += 1;
  if (group->examples.size() < most_examples && object.empty())
    group->examples.insert(kernels.begin(), kernels.end());
  else if (group->examples.size() < most_examples)
    group->examples.insert(object);
}

void File::add_link_input(const Images &images) {
  if (images.empty())
    return;
  Group *group = group_for(link_inputs, images, Role::relocatable);
  if (group == nullptr) {
    gaps.insert(too_many_groups());
    return;
  }
  group->count += 1;
  for (const Image &image : images) {
    if (group->examples.size() < most_examples)
      group->examples.insert(image.kernels.begin(), image.kernels.end());
  }
}

bool File::stands_for_inputs(const Group &group) const {
  const auto is_relocatable = [](const Group &other) { return other.role == Role::relocatable; };
  return group.role == Role::device_linked && !link_inputs.empty() &&
         std::none_of(groups.begin(), groups.end(), is_relocatable);
}

uint64_t Package::gpu_bytes() const {
  uint64_t sum = 0;
  for (const File &file : files) {
    for (const auto &[target, total] : file.totals)
      sum += total.bytes;
  }
  return sum;
}

std::string normal_name(std::string_view name) {
  std::string normal = lower_case(name);
  std::replace(normal.begin(), normal.end(), '_', '-');
  std::replace(normal.begin(), normal.end(), '.', '-');
  return normal;
}

} // namespace gpuprobe
