#include "formats/archive.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <ctime>
#include <memory>

#include "base/error.hpp"

namespace gridwright {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// On success the archive takes its own reference to the source.
Archive open_archive(const ZipSource& source, int flags, std::string& problem) {
  zip_error_t error;
  zip_error_init(&error);
  Archive archive(source ? zip_open_from_source(source.get(), flags, &error) : nullptr, zip_discard);
  if (archive) zip_source_keep(source.get());
  problem = zip_error_strerror(&error);
  zip_error_fini(&error);
  return archive;
}

ZipSource buffer_source(std::string_view bytes) {
  return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

std::vector<zip_stat_t> list_files(zip_t* archive) {
  std::vector<zip_stat_t> files;
  for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive, 0); ++index) {
    zip_stat_t file;
    if (zip_stat_index(archive, static_cast<zip_uint64_t>(index), 0, &file) != 0) continue;
    if (!std::string_view(file.name).ends_with('/')) files.push_back(file);
  }
  return files;
}

Bytes unpack(zip_t* archive, const zip_stat_t& file) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(archive, file.index, 0), zip_fclose);
  if (!stream) throw Error(fmt::format("cannot unpack \"{}\": {}", file.name, zip_strerror(archive)));
  // Reading to the very end makes libzip check the CRC, and shows up a member longer than it claims to be.
  Bytes bytes;
  char chunk[1 << 16];
  zip_int64_t got = 0;
  while (bytes.size() <= file.size && (got = zip_fread(stream.get(), chunk, sizeof chunk)) > 0) {
    bytes.append(chunk, static_cast<std::size_t>(got));
  }
  if (got < 0 || bytes.size() != file.size) {
    throw Error(fmt::format("the archive is damaged at \"{}\": {}", file.name,
                            got < 0 ? zip_file_strerror(stream.get()) : "its size is wrong"));
  }
  return bytes;
}

// ZIP keeps local time, so a fixed local time gives the same bytes in every zone.
std::time_t fixed_timestamp() {
  static const std::time_t fixed = [] {
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_mon = 0, .tm_year = 100, .tm_isdst = -1};
    return std::mktime(&noon);
  }();
  return fixed;
}

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4"); }

std::vector<std::string> zip_member_names(std::string_view bytes) {
  std::string problem;
  const Archive archive = open_archive(buffer_source(bytes), ZIP_RDONLY, problem);
  std::vector<std::string> names;
  for (const zip_stat_t& file : list_files(archive.get())) names.emplace_back(file.name);
  return names;
}

std::vector<ArchiveMember> read_zip(std::string_view bytes) {
  std::string problem;
  const Archive archive = open_archive(buffer_source(bytes), ZIP_RDONLY, problem);
  if (!archive) throw Error(fmt::format("the archive is damaged or cut short ({} bytes): {}", bytes.size(), problem));
  const std::vector<zip_stat_t> files = list_files(archive.get());
  std::size_t room = kMaxFileBytes;
  for (const zip_stat_t& file : files) {
    if (file.size > room) {
      throw Error(fmt::format("the archive unpacks to more than the limit of {} MB", kMaxFileBytes >> 20));
    }
    room -= file.size;
  }
  std::vector<ArchiveMember> members;
  members.reserve(files.size());
  for (const zip_stat_t& file : files) members.push_back({file.name, unpack(archive.get(), file)});
  return members;
}

Bytes write_zip(std::span<const ArchiveMember> members) {
  constexpr zip_uint32_t kCompressionLevel = 6;
  std::string problem;
  const ZipSource target = buffer_source({});
  Archive archive = open_archive(target, ZIP_TRUNCATE, problem);
  if (!archive) throw Error("cannot start an archive: " + problem);
  const auto check = [&](bool done) {
    if (!done) throw Error(fmt::format("cannot write the archive: {}", zip_strerror(archive.get())));
  };
  for (const ArchiveMember& member : members) {
    const ZipSource source = buffer_source(member.bytes);
    const zip_int64_t added = zip_file_add(archive.get(), member.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    check(added >= 0);
    zip_source_keep(source.get());
    const auto index = static_cast<zip_uint64_t>(added);
    check(zip_file_set_mtime(archive.get(), index, fixed_timestamp(), 0) == 0);
    check(zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, kCompressionLevel) == 0);
  }
  check(zip_close(archive.get()) == 0);
  [[maybe_unused]] const zip_t* freed_by_close = archive.release();

  zip_stat_t status;
  if (zip_source_stat(target.get(), &status) != 0 || zip_source_open(target.get()) != 0) {
    throw Error("cannot read back the archive");
  }
  Bytes bytes(status.size, '\0');
  const zip_int64_t got = zip_source_read(target.get(), bytes.data(), bytes.size());
  zip_source_close(target.get());
  if (got != static_cast<zip_int64_t>(bytes.size())) throw Error("cannot read back the archive");
  return bytes;
}

}  // namespace gridwright
