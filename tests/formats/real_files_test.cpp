#include <gmock/gmock.h>

#include "base/json.hpp"
#include "base/strings.hpp"
#include "changes.hpp"
#include "conversions.hpp"
#include "formats/registry.hpp"
#include "schema.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using ::testing::HasSubstr;

const Json::Object& expectations() {
  static const Json all = parse_json(read_file(shared_path("puzzles/expected.json")));
  return all.peek("files").members();
}

std::string real_file(const std::string& name) { return shared_path("puzzles/" + name); }

/// Every file that should open, by its path.
std::vector<std::pair<std::string, Loaded>> real_puzzles() {
  Texts paths;
  for (const auto& [name, file] : expectations()) {
    if (file.peek("invalid").is_null()) paths.push_back(real_file(name));
  }
  for (const char* folder : {"exolve", "acrosslite-text", "cfp"}) {
    for (const std::string& path : files_in(real_file(folder))) paths.push_back(path);
  }
  for (const std::string name : {"bankersclerk", "bar-filled", "xmas-filled"}) {
    paths.push_back(real_file("qxw/qxw_" + name + ".qxw"));
  }
  std::vector<std::pair<std::string, Loaded>> puzzles;
  for (const std::string& path : paths) puzzles.emplace_back(path, load_puzzle(path));
  return puzzles;
}

TEST(RealFiles, AreDescribedAsExpectedOrRefused) {
  SKIP_WITHOUT_SHARED_DATA();
  ASSERT_GE(expectations().size(), 120);
  for (const auto& [name, expected] : expectations()) {
    SCOPED_TRACE(name);
    const Finished info = run_gridwright({"info", "--json", real_file(name)});
    if (!expected.peek("invalid").is_null()) {
      EXPECT_EQ(info.status, 2);
      EXPECT_THAT(info.err, HasSubstr(name));
      continue;
    }
    ASSERT_EQ(info.status, 0) << info.err;
    const Json found = parse_json(info.out);
    for (const char* key : {"format", "kind", "width", "height", "title", "author", "solution", "clues", "circled",
                            "rebus", "bars", "first_clue", "last_clue", "locked", "clue_cells", "given"}) {
      if (!expected.find(key)) continue;
      EXPECT_EQ(write_readable_json(found.peek(key)), write_readable_json(expected.peek(key))) << key;
    }
    if (const Json& timer = expected.peek("timer"); timer.is_scalar()) {
      EXPECT_EQ(found.peek("seconds").text(), split(timer.text(), ',')[0]);
    }
    if (const Json& sums = expected.peek("checksums_ok"); sums.is_scalar()) {
      EXPECT_EQ(info.err.find("checksum") == std::string::npos, sums.text() == "true") << info.err;
    }
  }
}

TEST(RealFiles, UnlockWithTheirKeys) {
  SKIP_WITHOUT_SHARED_DATA();
  int locked = 0;
  for (const auto& [name, expected] : expectations()) {
    const std::string& key = expected.peek("unlock_key").text();
    if (key.empty()) continue;
    ++locked;
    // Saving a locked puzzle must not spoil it for whoever has the key.
    const Bytes saved = write_as(by_way_of("gw", load_puzzle(real_file(name)).document), "puz").bytes;
    for (const Bytes& bytes : {read_file(real_file(name)), saved}) {
      const Finished info = run_gridwright({"info", "--json", "--key", key, "-"}, bytes);
      ASSERT_EQ(info.status, 0) << info.err;
      EXPECT_EQ(write_readable_json(parse_json(info.out).peek("solution")),
                write_readable_json(expected.peek("unlocked_solution")))
          << name;
    }
  }
  EXPECT_GE(locked, 8);
}

TEST(RealFiles, OfQxwAreRefusedByNameUnlessRectangular) {
  SKIP_WITHOUT_SHARED_DATA();
  EXPECT_THAT(read_error(read_file(real_file("qxw/qxw_circle.qxw"))), HasSubstr("circular"));
  EXPECT_THAT(read_error(read_file(real_file("qxw/qxw_hex.qxw"))), HasSubstr("hexagonal"));
  EXPECT_THAT(read_error(read_file(real_file("qxw/qxw_torus-filled.qxw"))), HasSubstr("wrapped (torus)"));
}

TEST(RealFiles, ComeBackUnchangedFromGwAndFromTheirOwnFormat) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const auto& [path, loaded] : real_puzzles()) {
    EXPECT_EQ(faults_of_round_trip(loaded.document, "gw"), "") << path;
    if (loaded.format == "qxw") continue;
    EXPECT_EQ(faults_of_round_trip(loaded.document, loaded.format), "") << path;
  }
}

class RealFilesAs : public ::testing::TestWithParam<std::string> {};

TEST_P(RealFilesAs, ChangeOnlyAsReported) {
  SKIP_WITHOUT_SHARED_DATA();
  int converted = 0;
  for (const auto& [path, loaded] : real_puzzles()) {
    const Verdict verdict = judge_conversion(loaded.document, GetParam());
    EXPECT_EQ(verdict.faults, "") << path;
    converted += !verdict.refused;
  }
  EXPECT_GE(converted, 100);
  RecordProperty("converted", converted);
}

INSTANTIATE_TEST_SUITE_P(Each, RealFilesAs,
                         ::testing::Values("xml", "puz", "ipuz", "xd", "across-text", "exolve", "xpf", "cfp", "text"),
                         [](const auto& info) { return replace_all(info.param, "-", "_"); });

TEST(RealFiles, FitTheSchemaUnlessTheyUseWhatItLacks) {
  SKIP_WITHOUT_SHARED_DATA();
  SchemaCheck check;
  for (const auto& [path, loaded] : real_puzzles()) {
    if (!goes_beyond_schema(loaded.document.puzzle)) check.add(path, loaded.document);
  }
  EXPECT_GE(check.size(), 110);
  EXPECT_EQ(check.faults(), "");
  RecordProperty("validated", check.size());
}

}  // namespace
}  // namespace gridwright::testing
