#include "formats/gw/fields.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/support/text.hpp"

namespace gridwright::gw {
namespace {

// RFC 6901.
std::string pointer(const std::string& parent, std::string_view key) {
  return parent + "/" + replace_all(replace_all(key, "~", "~0"), "/", "~1");
}
std::string unescape(std::string_view token) { return replace_all(replace_all(token, "~1", "/"), "~0", "~"); }

const Json::Object& object_at(const Json& json, const std::string& place) {
  if (!json.as<Json::Object>()) throw Error(place + " should be an object");
  return *json.as<Json::Object>();
}

}  // namespace

void ReadContext::warn(std::string message) {
  constexpr std::size_t kMaxWarnings = 20;
  if (warnings.size() < kMaxWarnings) {
    warnings.push_back({{}, std::move(message)});
  } else if (warnings.size() == kMaxWarnings) {
    warnings.push_back({{}, "further warnings are left out"});
  }
}

Reader::Reader(const Json& json, ReadContext& context, Extras& kept, std::string place, std::string path)
    : members_(object_at(json, place)),
      uses_(members_.size(), Use::Unknown),
      context_(context),
      kept_(kept),
      place_(std::move(place)),
      path_(std::move(path)) {}

bool Reader::has(std::string_view key) const { return std::ranges::count(members_, key, &Json::Member::first) > 0; }

bool Reader::take(std::string_view key, const std::function<void(const Json&)>& read, bool essential) {
  const auto found = std::ranges::find(members_, key, &Json::Member::first);
  if (found == members_.end()) return false;
  Use& use = uses_[static_cast<std::size_t>(found - members_.begin())] = Use::Kept;
  try {
    read(found->second);
  } catch (const Mismatch& mismatch) {
    if (essential || !(mismatch.unknown_choice || context_.later_version)) fail(key, "should be " + mismatch.expected);
    context_.warn(
        fmt::format("{} is kept but not used, since this version takes {}", pointer(place_, key), mismatch.expected));
    return false;
  }
  use = Use::Taken;
  return true;
}

void Reader::group(std::string_view key, const std::function<void(Reader&)>& describe, Lines) {
  take(key, [&](const Json& json) {
    if (!json.as<Json::Object>()) throw Mismatch{"an object"};
    Reader inner(json, context_, kept_, pointer(place_, key), pointer(path_, key));
    describe(inner);
    inner.finish();
  });
}

void Reader::each(std::string_view key, const std::function<void(const Json&, std::string)>& read) {
  take(key, [&](const Json& json) {
    const Json::Array& items = decode_array(json);
    for (std::size_t i = 0; i < items.size(); ++i) read(items[i], fmt::format("{}/{}/{}", place_, key, i));
  });
}

void Reader::bytes(SharedBytes& data, const std::string&) {
  const auto from_member = [&](const Json& json) {
    std::string name;
    decode(json, name);
    const auto member = context_.members.find(name);
    if (member == context_.members.end()) {
      fail("member", fmt::format("names \"{}\", which is not in the file; it may be damaged", name));
    }
    data = member->second;
    context_.used_members.insert(name);
  };
  take("member", from_member, true);
  take("data", [&](const Json& json) { data = SharedBytes(from_base64(json)); }, true);
}

void Reader::finish() {
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const auto& [key, value] = members_[i];
    // In a file of our own version, it is more likely a slip of the hand than a feature.
    if (uses_[i] == Use::Unknown && !context_.later_version) {
      context_.warn(fmt::format("{} is kept but not used, since this version has no such key", pointer(place_, key)));
    }
    if (uses_[i] != Use::Taken) kept_.push_back({std::string(kKept), pointer(path_, key), write_readable_json(value)});
  }
}

void Reader::fail(std::string_view key, std::string_view problem) const {
  throw Error(fmt::format("{}/{} {}", place_, key, problem));
}

void Writer::group(std::string_view key, const std::function<void(Writer&)>& describe, Lines lines) {
  Writer inner(context_, kept_, path_ + "/" + std::string(key));
  describe(inner);
  Json::Object members = inner.finish();
  if (!members.empty()) put(key, {std::move(members), lines == Lines::Many});
}

void Writer::extras(const Extras& extras) {
  Extras foreign;
  std::ranges::copy_if(extras, std::back_inserter(foreign), [](const Extra& extra) { return extra.format != kKept; });
  field("extras", foreign);
}

void Writer::bytes(const SharedBytes& data, const std::string& member_name) {
  if (data.view().empty()) return;
  if (context_.packing == Packing::Bare) return put("data", {formats::encode_base64(data.view())});
  std::string name = member_name;
  if (context_.member_names.contains(name)) name.insert(name.rfind('.'), fmt::format("-{}", context_.members.size()));
  while (!context_.member_names.insert(name).second) name.insert(name.rfind('.'), "_");
  context_.members.push_back({name, data});
  put("member", {name});
}

bool Writer::keeps(std::string_view key) const {
  return !kept_.empty() && find_extra(kept_, kKept, pointer(path_, key)) != nullptr;
}

Json::Object Writer::finish() {
  const auto own = std::ssize(members_);
  for (const Extra& extra : kept_) {
    if (extra.format != kKept || !extra.name.starts_with(path_) || extra.name.rfind('/') != path_.size()) continue;
    std::string key = unescape(std::string_view(extra.name).substr(path_.size() + 1));
    const auto is_ours = [&](const auto& member) { return member.first == key; };
    if (std::none_of(members_.begin(), members_.begin() + own, is_ours)) put(key, parse_json(extra.value));
  }
  return std::move(members_);
}

}  // namespace gridwright::gw
