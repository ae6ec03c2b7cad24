#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/error.hpp"
#include "formats/gw/container.hpp"
#include "formats/gw/values.hpp"

// Reader and Writer have the same calls, so that one description of an object serves both and they can't drift apart.
//
// What the reader does not understand, it keeps in the Extras of the nearest object that has them, with the format
// "gw" and a JSON pointer for a name. The writer puts that back, unless the model now has a value of its own there.
namespace gridwright::gw {

inline constexpr std::string_view kKept = "gw";

/// Keeps a default's type from being deduced apart from its field's.
template <typename T>
using Default = const std::type_identity_t<T>&;

enum class Lines { One, Many };

struct ReadContext {
  /// A later version may have changed a value's shape; in one of ours, a wrong shape is a mistake.
  bool later_version = false;
  std::map<std::string, SharedBytes> members;
  std::set<std::string> used_members;
  Diagnostics warnings;

  void warn(std::string message);
};

/// Reads one JSON object.
class Reader {
 public:
  template <typename T>
  using Ref = T&;

  /// `place` is the object's JSON pointer from the top, and `path` from the owner of `kept`.
  Reader(const Json& json, ReadContext& context, Extras& kept, std::string place = {}, std::string path = {});

  template <typename T>
  void field(std::string_view key, T& value, Default<T> absent = {}) {
    value = absent;
    take(key, [&](const Json& json) {
      T decoded{};
      decode(json, decoded);
      value = std::move(decoded);
    });
  }

  template <typename T>
  void required(std::string_view key, T& value) {
    if (!take(key, [&](const Json& json) { decode(json, value); }, true)) fail(key, "is missing");
  }

  /// An object inside this one that shares its Extras.
  void group(std::string_view key, const std::function<void(Reader&)>& describe, Lines = Lines::One);

  template <typename T>
  void optional_group(std::string_view key, std::optional<T>& value, const auto& describe, Lines = Lines::One) {
    group(key, [&](Reader& inner) { describe(inner, value.emplace()); });
  }

  /// Objects that each have Extras of their own.
  template <typename T>
  void list(std::string_view key, std::vector<T>& items, const auto& describe, Lines = Lines::Many) {
    each(key, [&](const Json& json, std::string place) {
      T& item = items.emplace_back();
      Reader inner(json, context_, item.extras, std::move(place));
      describe(inner, item);
      inner.finish();
    });
  }
  void each(std::string_view key, const std::function<void(const Json&, std::string place)>& read);

  /// What other formats held. Call it before anything that may add to `extras`.
  void extras(Extras& extras) { field("extras", extras); }
  /// An archive member, or Base64.
  void bytes(SharedBytes& data, const std::string& member_name);

  bool has(std::string_view key) const;
  /// Hands the key's value, if there is one, to `read`, which may throw Mismatch. Returns whether it was understood.
  bool take(std::string_view key, const std::function<void(const Json&)>& read, bool essential = false);
  /// Keeps all that was not taken.
  void finish();

  [[noreturn]] void fail(std::string_view key, std::string_view problem) const;
  ReadContext& context() { return context_; }

 private:
  enum class Use { Unknown, Kept, Taken };

  const Json::Object& members_;
  std::vector<Use> uses_;
  ReadContext& context_;
  Extras& kept_;
  std::string place_, path_;
};

struct WriteContext {
  Packing packing = Packing::Zipped;
  std::vector<Attachment> members;
  std::set<std::string> member_names;
  Diagnostics losses;
};

/// Builds one JSON object, leaving out whatever has its default value.
class Writer {
 public:
  template <typename T>
  using Ref = const T&;

  Writer(WriteContext& context, const Extras& kept, std::string path = {})
      : context_(context), kept_(kept), path_(std::move(path)) {}

  template <typename T>
  void field(std::string_view key, const T& value, Default<T> absent = {}) {
    if (value != absent) put(key, encode(value));
  }

  template <typename T>
  void required(std::string_view key, const T& value) {
    put(key, encode(value));
  }

  void group(std::string_view key, const std::function<void(Writer&)>& describe, Lines lines = Lines::One);

  template <typename T>
  void optional_group(std::string_view key, const std::optional<T>& value, const auto& describe,
                      Lines lines = Lines::One) {
    if (value) group(key, [&](Writer& inner) { describe(inner, *value); }, lines);
  }

  template <typename T>
  void list(std::string_view key, const std::vector<T>& items, const auto& describe, Lines lines = Lines::Many) {
    Json::Array array;
    for (const T& item : items) {
      Writer inner(context_, item.extras);
      describe(inner, item);
      array.push_back({inner.finish()});
    }
    if (!array.empty()) put(key, {std::move(array), lines == Lines::Many});
  }

  void extras(const Extras& extras);
  void bytes(const SharedBytes& data, const std::string& member_name);

  void put(std::string_view key, Json json) { members_.emplace_back(key, std::move(json)); }
  /// Whether a value that was not understood is being kept for this key.
  bool keeps(std::string_view key) const;
  /// The object, with what was kept for it.
  Json::Object finish();

  WriteContext& context() { return context_; }

 private:
  Json::Object members_;
  WriteContext& context_;
  const Extras& kept_;
  std::string path_;
};

}  // namespace gridwright::gw
