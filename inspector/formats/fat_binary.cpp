#include "formats/fat_binary.h"

#include "formats/cubin.h"
#include "formats/elf.h"
#include "formats/ptx.h"

#include <algorithm>

namespace gpuprobe::fat_binary {
namespace {

namespace header {
constexpr Field version{4, 2};
constexpr Field size{6, 2};
constexpr Field entries_size{8, 8};
constexpr uint64_t usual_size = 16;
} // namespace header

namespace entry {
constexpr Field kind{0, 2};
constexpr Field version{2, 2};
constexpr Field header_size{4, 4};
constexpr Field payload_size{8, 8};
constexpr Field stream_size{16, 4};
constexpr Field options{20, 4}; // where their span is
constexpr Field code_minor{24, 2};
constexpr Field code_major{26, 2};
constexpr Field capability{28, 4};
constexpr uint64_t source_name = 32; // a span
constexpr Field flags{40, 8};
constexpr Field unpacked_size{56, 8};
constexpr uint64_t least_size = 64;
} // namespace entry

namespace kind {
constexpr uint64_t ptx = 1, cubin = 2, lto_ir = 8, tile_ir = 0x80, concatenated = 0x100;
} // namespace kind

namespace flag {
constexpr uint64_t zlib = 0x1000, lz4 = 0x2000, zstd = 0x8000;
constexpr uint64_t specific = 0x100000, family = 0x200000;
} // namespace flag

// The table that follows the header of a concatenated entry. Its members have ordinary headers.
namespace table {
constexpr Field count{64, 4};
constexpr uint64_t members = 72;
constexpr Field member_offset = entry::header_size;
} // namespace table

// Real ones have a few dozen.
constexpr size_t most_entries = 4096;

// A span is an offset from the start of the header, and a size.
uint64_t end_of_span(Bytes header, uint64_t span) {
  return header[{span, 4}] + header[{span + 4, 4}];
}

// A member does not state it. Its header ends with a zero after its last text, and is aligned.
uint64_t member_header_size(Bytes member) {
  const uint64_t options = member[entry::options];
  const uint64_t end = std::max(end_of_span(member, entry::source_name),
                                options == 0 ? 0 : end_of_span(member, options));
  return std::max(entry::least_size, (end + 8) / 8 * 8);
}

std::optional<Code> code_of(Bytes header) {
  switch (header[entry::kind]) {
  case kind::ptx:
    return Code::portable;
  case kind::cubin:
    return Code::machine;
  case kind::lto_ir:
    return Code::lto_ir;
  case kind::tile_ir:
    return Code::tile_ir;
  default:
    return std::nullopt;
  }
}

// A tile kernel's cubin lacks the flag. Its options are a zero byte, then a copy of .nv.compat.
Form form_of(Bytes header) {
  if ((header[entry::flags] & flag::family) != 0)
    return Form::family;
  const uint64_t span = header[entry::kind] == kind::cubin ? header[entry::options] : 0;
  const uint64_t records = span != 0 && span + 4 <= header.size() ? header[{span, 4}] + 1 : 0;
  const bool is_specific =
      (header[entry::flags] & flag::specific) != 0 ||
      (records != 0 && records < header.size() && cubin::is_specific(header.from(records)));
  return is_specific ? Form::specific : Form::plain;
}

Image image_of(Bytes header, Code code) {
  const uint64_t capability = header[entry::capability];
  if (capability < 10 || capability > 9999)
    throw Damaged("an image is for no architecture");
  Image image;
  image.target = {static_cast<int>(capability), form_of(header), code, ""};
  const uint64_t series = header[entry::code_major];
  if (code == Code::portable)
    image.toolkit = ptx::release_of(series, header[entry::code_minor]);
  else if (code == Code::tile_ir) // 0x0d05 is 13.5
    image.toolkit = cuda_version(static_cast<int>(series / 256), static_cast<int>(series % 256));
  return image;
}

Packed packed_of(Bytes header, Bytes payload) {
  const uint64_t flags = header[entry::flags];
  if ((flags & (flag::zlib | flag::lz4 | flag::zstd)) == 0)
    return {Method::none, payload, payload.size()};
  const Method other = (flags & flag::zstd) != 0 ? Method::zstd : Method::zlib;
  return {(flags & flag::lz4) != 0 ? Method::lz4 : other,
          payload.part(0, header[entry::stream_size], "an image"), header[entry::unpacked_size]};
}

// Before Blackwell the entry has no such copy, so only the cubin says that it is for 90a. A
// compressed one is listed as 90, which the same devices load.
bool may_be_tile_cubin_for_hopper(const Entry &entry) {
  return entry.image.target == Target{90, Form::plain, Code::machine, ""} &&
         entry.packed.method == Method::none && entry.offset == 0 &&
         entry.packed.stream.starts_with(elf::magic);
}

// <stored> is the room that the whole of <packed> takes in the file.
void add_entry(FatBinary &fat_binary, Bytes header, Entry entry, uint64_t stored) {
  const std::optional<Code> code = code_of(header);
  fat_binary.has_unknown_entries |= !code;
  if (!code)
    return;
  if (fat_binary.entries.size() == most_entries)
    throw Damaged("a fat binary has more than " + std::to_string(most_entries) + " images");
  entry.image = image_of(header, *code);
  if (may_be_tile_cubin_for_hopper(entry))
    entry.image.target.form = cubin::read(entry.packed.stream).target.form;
  entry.image.is_zstd = entry.packed.method == Method::zstd;
  const bool is_shared = entry.size < entry.packed.size;
  entry.image.bytes = is_shared ? stored * entry.size / entry.packed.size : stored;
  fat_binary.entries.push_back(entry);
}

void add_entries(FatBinary &fat_binary, Bytes header, Bytes payload) {
  const Packed packed = packed_of(header, payload);
  const uint64_t stored = header.size() + payload.size();
  if (header[entry::kind] != kind::concatenated)
    return add_entry(fat_binary, header, {{}, packed, 0, packed.size}, stored);
  Bytes rest = header.from(table::members);
  for (uint64_t left = header[table::count]; left != 0; --left) {
    const Bytes member = rest.part(0, member_header_size(rest), "an image");
    add_entry(fat_binary, member,
              {{}, packed, member[table::member_offset], member[entry::payload_size]}, stored);
    rest = rest.from(member.size());
  }
}

} // namespace

Bytes first_of(Bytes start) {
  if (!start.starts_with(magic) || start[header::size] < header::usual_size)
    throw Damaged("a fat binary has no header");
  const Bytes entries =
      start.part(start[header::size], start[header::entries_size], "a fat binary");
  return start.part(0, start[header::size] + entries.size(), "a fat binary");
}

std::optional<Bytes> recognise(Bytes data) {
  if (data.size() < header::usual_size + entry::least_size || !data.starts_with(magic) ||
      data[header::version] != 1 || data[header::size] != header::usual_size)
    return std::nullopt;
  const Bytes entries = data.from(header::usual_size);
  if (entries[entry::version] != 0x101 || data[header::entries_size] > entries.size())
    return std::nullopt;
  return first_of(data);
}

FatBinary read(Bytes whole) {
  FatBinary fat_binary;
  for (Bytes rest = whole.from(whole[header::size]); rest.size() != 0;) {
    const Bytes header = rest.part(0, rest[entry::header_size], "an image");
    const Bytes payload = rest.part(header.size(), header[entry::payload_size], "an image");
    add_entries(fat_binary, header, payload);
    rest = rest.from(header.size() + payload.size());
  }
  return fat_binary;
}

Images images_of(const FatBinary &fat_binary) {
  Images images;
  for (const Entry &entry : fat_binary.entries)
    images.push_back(entry.image);
  return images;
}

// Their wrappers (fatbinary_section.h) have the version 2. lld leaves the pointer in a wrapper to a
// relocation.
std::set<uint64_t> device_linked(const Binary &binary) {
  constexpr uint64_t wrapper_version_2 = 0x2466243b1;
  constexpr uint64_t relocation_size = 24;
  constexpr uint64_t addend = 16;
  std::map<uint64_t, uint64_t> pointers;
  for (const Section &section : binary.sections) {
    const Bytes wrappers = section.is(".nvFatBinSegment") ? section.content : Bytes();
    for (uint64_t at = 0; at + 16 <= wrappers.size(); at += 8) {
      if (wrappers[{at, 8}] == wrapper_version_2)
        pointers[section.address + at + 8] = wrappers[{at + 8, 8}];
    }
  }
  const Bytes relocations = pointers.empty() ? Bytes() : binary.content_of(".rela.dyn");
  for (uint64_t at = 0; at + relocation_size <= relocations.size(); at += relocation_size) {
    const auto found = pointers.find(relocations[{at, 8}]);
    if (found != pointers.end() && found->second == 0)
      found->second = relocations[{at + addend, 8}];
  }
  std::set<uint64_t> addresses;
  for (const auto &[place, address] : pointers)
    addresses.insert(address);
  return addresses;
}

} // namespace gpuprobe::fat_binary
