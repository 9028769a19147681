// From a path that the user named to the packages in it.
#pragma once

#include "read/exclusions.h"
#include "read/faults.h"
#include "read/file.h"
#include "read/installed.h"
#include "read/unpack.h"

namespace gpuprobe {

struct Operand {
  std::string path;  // absolute
  std::string shown; // as it was typed
};

class Reader {
public:
  Reader(std::string cmake, Depth depth, std::vector<Device> devices, Exclusions &exclusions)
      : unpacker_(std::move(cmake)), depth_(depth), devices_(std::move(devices)),
        exclusions_(exclusions) {}

  // An environment, or a folder or archive of packages, is split into those. The first is always
  // what remains, and may be empty.
  std::vector<Package> packages_in(const Operand &operand);
  // The files with something to show, or else one for the operand itself.
  std::vector<File> files_in(const Operand &operand);

private:
  struct Place {
    std::string path;
    std::string shown;
    std::string inside; // the way from the operand, with a slash at its end
    int level;          // how many archives are around it
    bool splits;

    Place below(const std::string &name) const;
  };
  struct Outcome;

  std::vector<Package> read_operand(const Operand &operand, bool splits);
  std::vector<Package> read_named_file(const Place &place);
  bool read_one_file(File &file, const std::string &path, bool is_named) const;

  // reader_folders.cpp
  std::vector<Package> read_folder(const Place &folder);
  std::vector<Item> included_items(const Place &folder);
  Outcome read_item(const Place &folder, const Item &item) const;
  void open_archive(const Place &folder, const Item &item, Outcome &outcome);
  static void hand_over(Outcome &outcome, std::vector<Package> &packages,
                        const Environment &environment, const Item &item, bool splits);

  // reader_archives.cpp
  std::vector<Package> read_archive(const Place &archive, ArchiveKind kind);
  Package read_layered_package(const Place &archive);

  Unpacker unpacker_;
  Depth depth_;
  std::vector<Device> devices_;
  Exclusions &exclusions_;
};

} // namespace gpuprobe
