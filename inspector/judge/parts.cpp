#include "judge/parts.h"

#include "judge/loading.h"

#include <algorithm>

namespace gpuprobe {
namespace {

// Only a library that keeps LTO's code as data can compile it.
bool is_on_offer(const Group &group, const Image &image) {
  return image.target.code != Code::lto_ir || group.role == Role::embedded;
}

bool has_driver_for(const Image &image, const Device &device) {
  return device.driver == 0 || image.driver() <= device.driver;
}

// The device's choice among the images that pass <is_usable>, or null.
template <class IsUsable>
const Image *preferred_image(const Group &group, const Target &device, IsUsable is_usable) {
  const Image *best = nullptr;
  for (const Image &image : group.images) {
    if (is_on_offer(group, image) && loads(image.target, device) && is_usable(image) &&
        (best == nullptr || is_preferred(image.target, best->target)))
      best = &image;
  }
  return best;
}

// Why a device takes none of the images.
Part shortfall_of(const Group &group, const Device &device) {
  Part part{&group, group.count, Way::no_image, nullptr};
  for (const Image &image : group.images) {
    const bool fits = is_on_offer(group, image) && loads(image.target, device.target);
    if (fits && (part.way != Way::needs_driver || image.driver() < part.image->driver()))
      part = {&group, group.count, Way::needs_driver, &image};
    else if (part.way == Way::no_image && !doubt_about(image.target, device.target).empty())
      part = {&group, group.count, Way::doubtful, &image};
  }
  return part;
}

// The driver takes an image without a look at what is in it. That matters only to kernels: machine
// code drops unused variables, which the PTX beside it keeps.
Part part_of(const Group &group, const Device &device, const Rules &rules) {
  const Content wanted = group.has(Content::kernels) ? Content::kernels : Content::data;
  const auto has_code = [&](const Image &image) {
    return has_driver_for(image, device) && image.content >= wanted;
  };
  const Image *image =
      wanted == Content::data ? preferred_image(group, device.target, has_code) : nullptr;
  image = image != nullptr ? image : image_taken(group, device);
  if (image == nullptr)
    return shortfall_of(group, device);
  Way way = rules.allows_jit || image->target.code == Code::lto_ir ? Way::jit : Way::needs_jit;
  way = image->target.code == Code::machine ? Way::native : way;
  return {&group, group.count, image->content < wanted ? Way::empty_image : way, image};
}

// nvlink leaves out an input that has no image for its architecture, and only warns.
void add_inputs_left_out(std::vector<Part> &parts, const File &file, const Part &linked) {
  for (const Group &input : file.link_inputs) {
    const auto fits = [&](const Image &image) { return loads(image.target, linked.image->target); };
    if (input.has(Content::kernels) && std::none_of(input.images.begin(), input.images.end(), fits))
      parts.push_back({&input, 1, Way::no_image, nullptr});
  }
}

// Where a device link left no image for a device, the driver links anew those of the inputs that it
// can load ("JIT linking" in nvcc's manual).
void add_relinked(std::vector<Part> &parts, const File &file, const Group &group,
                  const Device &device, const Rules &rules) {
  Part whole{&group, group.count, Way::no_image, nullptr};
  for (const Group &input : file.link_inputs) {
    if (!input.has(Content::data))
      continue;
    const Part part = part_of(input, device, rules);
    if (!part.is_loaded()) {
      if (file.stands_for_inputs(group))
        parts.push_back({&input, 1, part.way, part.image});
      continue;
    }
    whole.way = part.way == Way::jit || whole.way == Way::jit ? Way::jit : Way::relinked;
    if (whole.image == nullptr || part.image->driver() > whole.image->driver())
      whole.image = part.image;
  }
  if (whole.is_loaded() || !file.stands_for_inputs(group))
    parts.push_back(whole);
}

void add_device_linked(std::vector<Part> &parts, const File &file, const Group &group,
                       const Device &device, const Rules &rules) {
  const Part own = part_of(group, device, rules);
  if (own.image == nullptr)
    return add_relinked(parts, file, group, device, rules);
  const size_t before = parts.size();
  if (file.stands_for_inputs(group) && (own.is_loaded() || own.way == Way::empty_image))
    add_inputs_left_out(parts, file, own);
  // The inputs say better what an empty image lacks.
  if (own.way != Way::empty_image || parts.size() == before)
    parts.push_back(own);
}

bool has_inputs_with(const File &file, Content least) {
  return std::any_of(file.link_inputs.begin(), file.link_inputs.end(),
                     [&](const Group &input) { return input.has(least); });
}

} // namespace

std::vector<Part> parts_of(const File &file, const Device &device, const Rules &rules) {
  std::vector<Part> parts;
  for (const Group &group : file.groups) {
    const auto is_offered = [&](const Image &image) { return is_on_offer(group, image); };
    if (group.images.front().target.vendor() != device.target.vendor() ||
        std::none_of(group.images.begin(), group.images.end(), is_offered))
      continue;
    // Relocatable device functions serve the kernels of another file.
    const bool counts = group.has(group.role == Role::relocatable ? Content::data : rules.least);
    if (group.role == Role::device_linked && has_inputs_with(file, Content::data) &&
        (counts || (file.stands_for_inputs(group) && has_inputs_with(file, Content::kernels))))
      add_device_linked(parts, file, group, device, rules);
    else if (counts)
      parts.push_back(part_of(group, device, rules));
  }
  return parts;
}

const Image *image_taken(const Group &group, const Device &device) {
  return preferred_image(group, device.target,
                         [&](const Image &image) { return has_driver_for(image, device); });
}

bool has_image_for(const Group &group, const Target &device) {
  return preferred_image(group, device, [](const Image &) { return true; }) != nullptr;
}

} // namespace gpuprobe
