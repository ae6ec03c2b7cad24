#include "cli/json_report.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"

namespace gridwright::cli {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
  Json operator()(const Report::Array& items) const {
    Json array = Json::array();
    for (const Report& item : items) array.push_back(std::visit(*this, item.value));
    return array;
  }
  Json operator()(const Report::Object& fields) const {
    Json object = Json::object();
    for (const auto& [key, field] : fields) object[key] = std::visit(*this, field.value);
    return object;
  }
  Json operator()(const auto& scalar) const { return scalar; }
};

}  // namespace

void print_json(const Report& report) {
  // File names need not be UTF-8.
  write_standard_output(std::visit(ToJson{}, report.value).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace gridwright::cli
