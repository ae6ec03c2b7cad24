#include "formats/gw/container.hpp"

#include <fmt/core.h>

#include <set>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "formats/archive.hpp"
#include "formats/gw/values.hpp"
#include "formats/support/text.hpp"

namespace gridwright::gw {
namespace {

constexpr std::string_view kOwnKeys[] = {"format",          "kind",   "version", "least_version", "program",
                                         "program_version", "members"};

/// A file that was unpacked and zipped again by hand often has everything inside one folder.
bool is_main_member(std::string_view name) { return name.substr(name.find('/') + 1) == kMainMember; }

bool has_identity(std::string_view text) {
  constexpr std::string_view kValue = "\"gridwright\"";
  for (std::size_t at = text.find(kValue); at != std::string_view::npos; at = text.find(kValue, at + 1)) {
    std::string_view before = text.substr(0, at);
    const auto take = [&](std::string_view token) {
      while (!before.empty() && is_space(before.back())) before.remove_suffix(1);
      if (!before.ends_with(token)) return false;
      before.remove_suffix(token.size());
      return true;
    };
    if (take(":") && take("\"format\"")) return true;
  }
  // No other format has this key, so a file whose "format" is spoilt can still be told what is wrong with it.
  return text.find("\"least_version\":") != std::string_view::npos;
}

bool is_bare(std::string_view bytes) {
  if (!formats::text_head(bytes).starts_with('{')) return false;
  return marked_encoding(bytes).empty() ? has_identity(bytes) : has_identity(preview_text(bytes));
}

bool is_zipped(std::string_view bytes) {
  constexpr std::size_t kFirstName = 30;
  if (!is_zip(bytes)) return false;
  // The first member's name is there even if the archive has been cut short.
  if (bytes.size() > kFirstName && bytes.substr(kFirstName).starts_with(kMainMember)) return true;
  return std::ranges::any_of(zip_member_names(bytes), is_main_member);
}

Json parse_text(Bytes bytes) {
  std::string text = decode_text(std::move(bytes));
  while (text.ends_with('\x1A')) text.pop_back();
  return parse_json(text);
}

Json unzip(std::string_view bytes, std::vector<Attachment>& others) {
  std::vector<ArchiveMember> members = read_zip(bytes);
  auto main = std::ranges::find(members, kMainMember, &ArchiveMember::name);
  if (main == members.end()) main = std::ranges::find_if(members, is_main_member, &ArchiveMember::name);
  if (main == members.end()) throw Error(fmt::format("the archive is damaged: it has no {}", kMainMember));
  const std::string folder = main->name.substr(0, main->name.size() - kMainMember.size());
  for (ArchiveMember& member : members) {
    if (&member == &*main) continue;
    others.push_back({member.name.substr(member.name.starts_with(folder) ? folder.size() : 0),
                      SharedBytes(std::move(member.bytes))});
  }
  return parse_text(std::move(main->bytes));
}

template <typename T>
T identity_field(const Json& top, std::string_view key) {
  const Json* json = top.find(key);
  if (!json) throw Error(fmt::format("/{} is missing", key));
  try {
    T value{};
    decode(*json, value);
    return value;
  } catch (const Mismatch& mismatch) {
    throw Error(fmt::format("/{} should be {}", key, mismatch.expected));
  }
}

std::string writer_of(const Json& top) {
  std::vector<std::string> words;
  for (const char* key : {"program", "program_version"}) {
    const Json* word = top.find(key);
    if (word && word->as<std::string>()) words.push_back(*word->as<std::string>());
  }
  return words.empty() ? "a later program" : join(words, " ");
}

Identity read_identity(const Json& top) {
  if (identity_field<std::string>(top, "format") != "gridwright") throw Error("/format should be \"gridwright\"");
  if (const int least = identity_field<int>(top, "least_version"); least > kFormatVersion) {
    throw Error(
        fmt::format("this file needs version {} of the .gw format, and Gridwright {} reads up to version {}; "
                    "it was written by {}",
                    least, program_version(), kFormatVersion, writer_of(top)));
  }
  return {identity_field<std::string>(top, "kind"), identity_field<int>(top, "version")};
}

void read_inline_members(const Json& json, std::vector<Attachment>& members) {
  try {
    for (const Json& item : decode_array(json)) {
      const Json::Array& pair = decode_array(item, 2, "a list of [name, Base64]");
      Attachment& member = members.emplace_back();
      decode(pair[0], member.name);
      member.data = SharedBytes(from_base64(pair[1]));
    }
  } catch (const Mismatch& mismatch) {
    throw Error("/members should be " + mismatch.expected);
  }
}

void check_names(const std::vector<Attachment>& members) {
  std::set<std::string_view> names{kMainMember};
  for (const Attachment& member : members) {
    if (member.name.empty() || member.name.ends_with('/') || member.name.find('\0') != std::string::npos) {
      throw Error(fmt::format("\"{}\" can't be the name of a member", replace_all(member.name, {"\0", 1}, "?")));
    }
    if (!names.insert(member.name).second) throw Error(fmt::format("two members are named \"{}\"", member.name));
  }
}

Json inline_members(const std::vector<Attachment>& members) {
  Json::Array pairs;
  for (const Attachment& member : members)
    pairs.emplace_back(Json::Array{member.name, formats::encode_base64(member.data.view())});
  return {std::move(pairs), true};
}

void check_size(std::size_t size) {
  if (size <= kMaxFileBytes) return;
  throw Error(fmt::format("the document would be over the limit of {} MB", kMaxFileBytes >> 20));
}

}  // namespace

bool is_container(std::string_view bytes, Packing packing) {
  return packing == Packing::Zipped ? is_zipped(bytes) : is_bare(bytes);
}

Container read_container(std::string_view bytes) {
  Container container;
  Json top = is_zip(bytes) ? unzip(bytes, container.members) : parse_text(Bytes(bytes));
  container.identity = read_identity(top);
  if (const Json* members = top.find("members")) read_inline_members(*members, container.members);
  check_names(container.members);
  container.content = std::move(std::get<Json::Object>(top.value));
  std::erase_if(container.content, [](const auto& member) { return std::ranges::count(kOwnKeys, member.first) > 0; });
  return container;
}

Bytes write_container(Container container, Packing packing) {
  check_names(container.members);
  Json::Object top{
      {"format", "gridwright"},         {"kind", container.identity.kind}, {"version", container.identity.version},
      {"least_version", kLeastVersion}, {"program", "Gridwright"},         {"program_version", program_version()}};
  std::ranges::move(container.content, std::back_inserter(top));
  if (packing == Packing::Bare && !container.members.empty()) {
    top.emplace_back("members", inline_members(container.members));
  }
  Bytes bytes = write_readable_json({std::move(top), true}) + "\n";
  if (packing == Packing::Zipped) {
    std::size_t size = bytes.size();
    std::vector<ArchiveMember> members{{std::string(kMainMember), std::move(bytes)}};
    for (const Attachment& member : container.members) {
      check_size(size += member.data.view().size());
      members.push_back({member.name, Bytes(member.data.view())});
    }
    check_size(size);
    bytes = write_zip(members);
  }
  check_size(bytes.size());
  return bytes;
}

}  // namespace gridwright::gw
