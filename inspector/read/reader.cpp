#include "read/reader.h"

#include "system/files.h"
#include "system/progress.h"

namespace gpuprobe {

Reader::Place Reader::Place::below(const std::string &name) const {
  const std::string slash = ends_with(shown, "/") ? "" : "/";
  return {path + "/" + name, shown + slash + on_one_line(name), inside + name + "/", level, splits};
}

std::vector<Package> Reader::packages_in(const Operand &operand) {
  return read_operand(operand, true);
}

std::vector<File> Reader::files_in(const Operand &operand) {
  std::vector<File> files = std::move(read_operand(operand, false).front().files);
  if (files.empty())
    files.emplace_back().path = operand.shown;
  return files;
}

std::vector<Package> Reader::read_operand(const Operand &operand, bool splits) {
  const Place place{operand.path, operand.shown, "", 0, splits};
  std::vector<Package> packages;
  blaming(place.shown, [&] {
    const FileKind kind = kind_of_file(place.path);
    if (kind != FileKind::folder && kind != FileKind::file)
      throw Unreadable("is not a file or a folder. Check the path");
    packages = kind == FileKind::folder ? read_folder(place) : read_named_file(place);
  });
  return packages;
}

std::vector<Package> Reader::read_named_file(const Place &place) {
  Package package = unnamed_package(place.shown);
  if (exclusions_.exclude_named_file(place.shown))
    return {package};
  ArchiveKind kind = archive_kind_by_name(place.path);
  kind = kind != ArchiveKind::none ? kind : archive_kind_by_content(MappedFile(place.path).bytes());
  if (kind != ArchiveKind::none)
    return read_archive(place, kind);
  File &file = package.files.emplace_back();
  file.path = place.shown;
  file.name = file_name_of(place.shown);
  if (!read_one_file(file, place.path, true))
    throw Unreadable(file.gaps.empty()
                         ? "is not a program, a library, an object, GPU code or a package"
                         : *file.gaps.begin());
  package.bytes = size_of_file(place.path);
  return {package};
}

bool Reader::read_one_file(File &file, const std::string &path, bool is_named) const {
  show_progress("reading", file.path, false);
  const MappedFile mapped(path);
  FileReading reading{file, depth_, [&] { mapped.release_pages(); }, devices_};
  return read_file(reading, mapped.bytes(), is_named);
}

} // namespace gpuprobe
