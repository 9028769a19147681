// What the images of a fat binary hold, found out with as little unpacking as the question needs.
#include "formats/cubin.h"
#include "formats/fat_binary.h"
#include "formats/image.h"
#include "formats/ptx.h"

#include <algorithm>

namespace gpuprobe::fat_binary {
namespace {

// Once unpacked. It is not worth avoiding.
constexpr uint64_t small_image = 64 * uint64_t(1024);

// Keeps the last stream that it unpacked, since the next entry may be in the same one.
class Opener {
public:
  explicit Opener(UnpackedBytes &so_far) : so_far_(so_far) {}

  void open(Entry &entry) {
    if (!knows_enough_from_start(entry))
      open_whole(entry);
  }

  // The content lasts until the next call.
  Bytes open_whole(Entry &entry) {
    if (!unpacked_ || stream_ != entry.packed.stream.text().data())
      unpacked_.emplace(entry.packed, so_far_);
    stream_ = entry.packed.stream.text().data();
    const Bytes content = unpacked_->bytes().part(entry.offset, entry.size, "an image");
    if (entry.image.target.code == Code::machine)
      cubin::look_inside(entry.image, content);
    else
      ptx::look_inside(entry.image, content);
    return content;
  }

  // Whether <entry> has a kernel that is not among the <symbols>, or may have.
  bool may_have_more(Entry &entry, const std::set<std::string_view> &symbols) {
    if (is_large_cubin(entry)) {
      const std::string start = start_of_zstd(entry.packed, entry.size / 8, so_far_);
      const auto own = cubin::symbols_at_start({start, "an image"});
      if (own && cubin::look_at_start(entry.image, {start, "an image"}))
        return !std::includes(symbols.begin(), symbols.end(), own->begin(), own->end());
    }
    read_kernels(entry);
    const auto is_new = [&](const Kernel &it) { return symbols.count(it.symbol) == 0; };
    return entry.image.code == nullptr ||
           std::any_of(entry.image.code->all.begin(), entry.image.code->all.end(), is_new);
  }

  void read_kernels(Entry &entry) {
    if (entry.image.code == nullptr && entry.image.target.has_entry())
      gpuprobe::read_kernels(entry.image, open_whole(entry));
  }

private:
  // Nine tenths of a large cubin are instructions, and unpacking them would take most of a check.
  static bool is_large_cubin(const Entry &entry) {
    constexpr uint64_t large = 256 * uint64_t(1024);
    return entry.packed.method == Method::zstd && entry.image.target.code == Code::machine &&
           entry.size == entry.packed.size && entry.size >= large;
  }

  bool knows_enough_from_start(Entry &entry) {
    if (!is_large_cubin(entry))
      return false;
    const std::string start = start_of_zstd(entry.packed, entry.size / 8, so_far_);
    return cubin::look_at_start(entry.image, {start, "an image"});
  }

  UnpackedBytes &so_far_;
  std::optional<Unpacked> unpacked_;
  const char *stream_ = nullptr;
};

// IR is not opened. It was made from the same source as the images beside it.
void infer_the_rest(std::vector<Entry> &entries) {
  CudaVersion toolkit = 0;
  std::optional<Content> fullest;
  for (const Entry &entry : entries) {
    if (entry.image.target.has_entry())
      fullest = std::max(fullest.value_or(Content::nothing), entry.image.content);
    if (entry.image.target.code == Code::machine)
      toolkit = std::max(toolkit, entry.image.toolkit);
  }
  for (Entry &entry : entries) {
    if (!entry.image.target.has_entry())
      entry.image.content = fullest.value_or(Content::kernels);
    else if (entry.image.toolkit == 0)
      entry.image.toolkit = toolkit;
  }
}

// CUB adds its EmptyKernel to every source that includes it.
bool has_only_real_kernels(const Image &image) {
  return image.code != nullptr &&
         std::all_of(image.code->all.begin(), image.code->all.end(), [](const Kernel &it) {
           return it.body.activity == Activity::works || contains(it.symbol, "EmptyKernel");
         });
}

// PTX is taken to have the kernels of the machine code that was made from it.
bool is_in_doubt(std::vector<Entry> &entries, const std::set<Target> &taken, Opener &opener) {
  std::set<std::string_view> symbols;
  std::set<size_t> counts;
  for (Entry &entry : entries) {
    if (taken.count(entry.image.target) == 0)
      continue;
    opener.read_kernels(entry);
    if (!has_only_real_kernels(entry.image))
      return true;
    for (const Kernel &kernel : entry.image.code->all)
      symbols.insert(kernel.symbol);
    counts.insert(entry.image.code->all.size());
  }
  return counts != std::set<size_t>{symbols.size()} ||
         std::any_of(entries.begin(), entries.end(), [&](Entry &entry) {
           const Target &own = entry.image.target;
           const auto is_its_cubin = [&](const Entry &it) {
             return own.code == Code::portable &&
                    it.image.target == Target{own.capability, own.form, Code::machine, ""};
           };
           const bool is_known = entry.size > small_image &&
                                 std::any_of(entries.begin(), entries.end(), is_its_cubin);
           return own.has_entry() && !is_known && opener.may_have_more(entry, symbols);
         });
}

} // namespace

// Once one image has shown kernels, a larger one that is not small is taken to have them too.
void look_inside(FatBinary &fat_binary, UnpackedBytes &so_far) {
  std::multimap<uint64_t, Entry *> by_size;
  for (Entry &entry : fat_binary.entries) {
    if (entry.image.target.has_entry())
      by_size.emplace(entry.packed.size, &entry);
  }
  Opener opener(so_far);
  bool has_seen_kernels = false;
  CudaVersion toolkit = 0;
  for (const auto &[size, entry] : by_size) {
    const bool is_cubin = entry->image.target.code == Code::machine;
    const bool is_cheap =
        entry->size <= small_image || (is_cubin && entry->packed.method == Method::none);
    if (is_cheap || !has_seen_kernels || (is_cubin && toolkit == 0))
      opener.open(*entry);
    has_seen_kernels |= !entry->image.kernels.empty();
    toolkit = is_cubin ? std::max(toolkit, entry->image.toolkit) : toolkit;
  }
  infer_the_rest(fat_binary.entries);
}

void read_kernels(FatBinary &fat_binary, UnpackedBytes &so_far) {
  Opener opener(so_far);
  for (Entry &entry : fat_binary.entries)
    opener.read_kernels(entry);
  infer_the_rest(fat_binary.entries);
}

// A lone image has nothing to be compared with, and is read only if it is small.
void read_kernels_if_in_doubt(FatBinary &fat_binary, const std::set<Target> &taken,
                              UnpackedBytes &so_far) {
  std::vector<Entry> &entries = fat_binary.entries;
  if (taken.empty() || (entries.size() == 1 && entries[0].size > small_image))
    return look_inside(fat_binary, so_far);
  Opener opener(so_far);
  if (is_in_doubt(entries, taken, opener))
    return read_kernels(fat_binary, so_far);
  for (Entry &entry : entries)
    entry.image.code.reset();
  infer_the_rest(entries);
}

} // namespace gpuprobe::fat_binary
