// What was found: images, in fat binaries, in files, in packages.
#pragma once

#include "model/kernel.h"
#include "model/target.h"

#include <map>
#include <memory>
#include <set>

namespace gpuprobe {

// `data` is device variables or functions, without a kernel.
enum class Content { nothing, data, kernels };

struct Image {
  Target target;
  uint64_t bytes = 0;                 // in the file
  Content content = Content::kernels; // as far as anything looked
  CudaVersion toolkit = 0;            // that wrote it
  bool is_zstd = false;
  Strings kernels = {}; // the symbols of the first few
  // All of them, if they were read. A file keeps them as its sources.
  std::shared_ptr<const Kernels> code = {};
  bool hides_kernels = false; // they were asked for, and could not be read

  bool has_enough_kernels() const { return kernels.size() >= 4; }
  // The oldest driver that reads the code itself, and that also unpacks it.
  CudaVersion driver_for_code() const;
  CudaVersion driver() const;
};

// A fat binary's images. A device takes one of them.
using Images = std::vector<Image>;

enum class Role {
  ordinary,
  relocatable,   // in an object or an archive, which is yet to be linked
  device_linked, // made from the file's link inputs
  embedded,      // kept as data, for the library's own code to load
};

// Fat binaries of one file that every device treats alike.
struct Group {
  Role role = Role::ordinary;
  Images images; // in order
  uint64_t count = 0;
  std::set<std::string> examples; // objects of an archive, or else kernels

  bool has(Content least) const;
  bool holds(Vendor vendor, Content least) const;
  // Of the images that hold at least that much.
  std::vector<Target> targets(Content least) const;
};

// The kernels of one fat binary.
struct Source {
  struct Row {
    std::string symbol;
    std::vector<Body> bodies; // one for each image
  };

  Group group; // of those of its images whose kernels were read
  std::string object;
  std::vector<Row> kernels;
  bool is_unoptimised = false;
};

// Nothing if they are beyond a limit.
std::optional<Source> source_of(const Images &images);

struct Total {
  uint64_t count = 0;
  uint64_t bytes = 0;
  uint64_t embedded = 0; // how many of them
};

// So many packages of a CUDA environment get this one that they share a line.
constexpr std::string_view bare_images_caution =
    "keeps cubins or PTX among its data, which are not judged";

struct File {
  std::string path; // the operand, then the way into a folder or a package
  std::string name; // the way from the top of its package
  std::map<Target, Total> totals;
  std::vector<Group> groups;
  std::vector<Group> link_inputs; // its relocatable code
  std::vector<Source> sources;
  std::set<std::string> unread;   // the entries of images whose kernels could not be read
  std::set<std::string> gaps;     // GPU code that could not be read
  std::set<std::string> cautions; // what a verdict does not show
  std::set<std::string> notes;    // all else that a reader of its images should know
  bool is_one_image = false;      // a loose cubin, PTX file or code object
  bool uses_pytorch = false;
  bool is_unopened_archive = false; // its gap may hide anything, or no GPU code at all

  // <object> is the member of an archive that the fat binary is in, if any.
  void add(const Images &images, Role role, const std::string &object);
  void add_link_input(const Images &images);
  void merge_device_links();
  // Whether <group> came from a device link whose inputs count in no other way.
  bool stands_for_inputs(const Group &group) const;
  bool has_findings() const {
    return !totals.empty() || !gaps.empty() || !cautions.empty() || !notes.empty();
  }
};

struct Package {
  std::string name;
  std::string version;
  std::string path;   // of its archive or its folder
  uint64_t bytes = 0; // of its archive, or of its files
  std::vector<File> files;

  std::string label() const { return version.empty() ? name : name + " " + version; }
  uint64_t gpu_bytes() const;
};

// One that is known by its path alone.
inline Package unnamed_package(const std::string &path) { return {path, "", path, 0, {}}; }

// As PyPI compares names: without regard to letter case, or to which of "-", "_" and "." they use.
std::string normal_name(std::string_view name);

} // namespace gpuprobe
