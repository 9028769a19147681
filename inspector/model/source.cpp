// The kernels of a fat binary, side by side for its images.
#include "model/package.h"

#include <algorithm>
#include <unordered_map>

namespace gpuprobe {
namespace {

constexpr size_t most_bodies = 20000000;

// Unoptimised machine code does not show which of its stores go to the stack. Its PTX does.
void settle_by_ptx(Source::Row &row, const Images &images) {
  for (size_t index = 0; index + 1 < images.size(); ++index) {
    Target ptx = images[index].target;
    ptx.code = Code::portable;
    if (row.bodies[index].activity == Activity::unknown && images[index + 1].target == ptx &&
        row.bodies[index + 1].activity > Activity::unknown)
      row.bodies[index].activity = row.bodies[index + 1].activity;
  }
}

struct Slot {
  Body *body;
  const Target *target;
};

std::multimap<std::string_view, Slot> machine_code_of_inputs(std::vector<Source> &sources) {
  std::multimap<std::string_view, Slot> slots;
  for (Source &source : sources) {
    const Images &images = source.group.images;
    for (size_t index = 0; source.group.role == Role::relocatable && index < images.size();
         ++index) {
      for (Source::Row &row : source.kernels) {
        if (images[index].target.code == Code::machine)
          slots.emplace(row.symbol, Slot{&row.bodies[index], &images[index].target});
      }
    }
  }
  return slots;
}

// False if no input has this kernel for this processor.
bool hand_to_inputs(const std::multimap<std::string_view, Slot> &slots, const std::string &symbol,
                    const Target &target, const Body &linked) {
  bool is_taken = false;
  for (auto [slot, end] = slots.equal_range(symbol); slot != end; ++slot) {
    if (slot->second.target->capability != target.capability)
      continue;
    is_taken = true;
    if (slot->second.body->activity != Activity::absent)
      *slot->second.body = linked;
  }
  return is_taken;
}

} // namespace

std::optional<Source> source_of(const Images &images) {
  std::map<Target, size_t> columns;
  for (const Image &image : images) {
    if (image.code != nullptr)
      columns.emplace(image.target, 0);
  }
  Source source;
  for (auto &[target, column] : columns) {
    column = source.group.images.size();
    source.group.images.emplace_back();
  }
  std::unordered_map<std::string_view, size_t> rows;
  for (const Image &image : images) {
    if (image.code == nullptr)
      continue;
    const size_t column = columns.at(image.target);
    source.group.images[column] = {image.target, 0, image.content, image.toolkit, image.is_zstd};
    source.is_unoptimised |= image.code->is_unoptimised;
    for (const Kernel &kernel : image.code->all) {
      const auto [row, is_new] = rows.emplace(kernel.symbol, rows.size());
      if (rows.size() * columns.size() > most_bodies)
        return std::nullopt;
      if (is_new)
        source.kernels.push_back({kernel.symbol, std::vector<Body>(columns.size())});
      source.kernels[row->second].bodies[column] = kernel.body;
    }
  }
  for (Source::Row &row : source.kernels)
    settle_by_ptx(row, source.group.images);
  return source;
}

// Only the inputs know which images a kernel's source was built for, and they keep its PTX. Only
// the link knows the kernel's callees, and with them its final figures.
void File::merge_device_links() {
  const std::multimap<std::string_view, Slot> slots = machine_code_of_inputs(sources);
  for (Source &source : sources) {
    if (source.group.role != Role::device_linked || link_inputs.empty())
      continue;
    for (Source::Row &row : source.kernels) {
      for (size_t index = 0; index < row.bodies.size(); ++index) {
        Body &body = row.bodies[index];
        if (body.activity == Activity::absent ||
            hand_to_inputs(slots, row.symbol, source.group.images[index].target, body))
          body.activity = Activity::left_out;
      }
    }
  }
}

} // namespace gpuprobe
