#include "base/json.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "base/error.hpp"

namespace gridwright {
namespace {

TEST(Json, IsWrittenOnOneLineWithItsKeysInOrder) {
  const Json json = Json::Object{{"z", 1}, {"a", Json::Array{true, 2.0, "x\n", Json()}}, {"m", Json::Object{}}};
  EXPECT_EQ(write_json(json), R"({"z":1,"a":[true,2.0,"x\n",null],"m":{}})");
}

TEST(Json, WritesNothingThatIsNotJson) {
  EXPECT_EQ(write_json("a\xFF"), "\"a\uFFFD\"");
  EXPECT_EQ(write_json(std::numeric_limits<double>::infinity()), "null");
}

TEST(Json, ReadableFormSpreadsOnlyWhatAsks) {
  const Json json(Json::Object{{"a", Json::Array{1, 2}}, {"b", false}}, true);
  EXPECT_EQ(write_readable_json(json), "{\n  \"a\": [1, 2],\n  \"b\": false\n}");
}

TEST(Json, KeepsNumbersAsWritten) {
  const char* text = "[1.50,1e3,18446744073709551615,-2]";
  EXPECT_EQ(write_json(parse_json(text)), text);
}

TEST(Json, LookupsChainThroughWhatIsMissing) {
  const Json json = parse_json(R"({"size": {"rows": "15"}})");
  EXPECT_EQ(json.peek("size").peek("rows").integer(), 15);
  EXPECT_TRUE(json.peek("grid").peek("rows").items().empty());
}

TEST(Json, RefusesARepeatedKeyUnlessAsked) {
  const char* text = R"({"a": 1, "a": 2})";
  EXPECT_THROW(parse_json(text), Error);
  EXPECT_EQ(parse_json(text, RepeatedKeys::Keep).members().size(), 2U);
}

}  // namespace
}  // namespace gridwright
