#include "formats/gw/settings_json.hpp"

#include <fmt/core.h>

#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"

namespace gridwright::gw {
namespace {

template <typename T>
SettingValue decode_as(const Json& json) {
  T value{};
  decode(json, value);
  return value;
}

SettingValue decode_setting(const Json& json, const Setting& setting) {
  if (setting.optional && json.as<std::nullptr_t>()) return {};
  switch (setting.type) {
    case SettingType::Flag:
      return decode_as<bool>(json);
    case SettingType::Integer:
      return decode_as<std::int64_t>(json);
    case SettingType::Number:
      return decode_as<double>(json);
    case SettingType::List:
      return decode_as<std::vector<std::string>>(json);
    default:
      return decode_as<std::string>(json);
  }
}

struct EncodeSetting {
  Json operator()(std::monostate) const { return {}; }
  Json operator()(const auto& value) const { return encode(value); }
};

}  // namespace

void describe_settings(Reader& io, Document& document) {
  io.take(kRetiredSetting, [](const Json&) {});
  for (const Setting& setting : all_settings()) {
    // A file written by hand may name a preset in place of spelling the language out.
    if (setting.saving == Saving::Never && setting.key != "language") continue;
    io.take(setting.key, [&](const Json& json) {
      const SettingValue value = decode_setting(json, setting);
      try {
        set_setting(document, setting, value);
      } catch (const Error& error) {
        throw Mismatch{"other values: " + error.message(), true};
      }
    });
  }
}

void describe_settings(Writer& io, const Document& document) {
  // One row may change another, so each is compared with what a reader will have by then, not with its default.
  Document as_read;
  for (const Setting& setting : all_settings()) {
    if (setting.saving == Saving::Never) continue;
    const SettingValue value = setting.get(document);
    const bool needed = value != setting.get(as_read);
    if (!needed && (setting.saving != Saving::Always || io.keeps(setting.key))) continue;
    io.put(setting.key, std::visit(EncodeSetting{}, value));
    try {
      set_setting(as_read, setting, value);
    } catch (const Error& error) {
      io.context().losses.push_back({{}, "a setting is saved but will not be used: " + error.message()});
    }
  }
}

}  // namespace gridwright::gw
