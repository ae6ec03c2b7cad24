#include <gmock/gmock.h>

#include "base/json.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "changes.hpp"
#include "conversions.hpp"
#include "formats/archive.hpp"
#include "formats/registry.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Limits, AGridOfOver500SquaresASideIsRefusedInEveryFormat) {
  for (const std::string size : {"501", "2000000000"}) {
    for (const Bytes& bytes : {with(fixture_bytes("words.xml"), "width=\"3\"", "width=\"" + size + "\""),
                               with(fixture_bytes("barred.ipuz"), "\"height\": 3", "\"height\": " + size),
                               with(fixture_bytes("linked.exolve"), "width: 3", "width: " + size),
                               with(fixture_bytes("rebus.puz.txt"), "3x3", "3x" + size),
                               with(fixture_bytes("hearts.xpf"), "<Cols>4", "<Cols>" + size),
                               with(fixture_bytes("barred.qxw"), "GP 0 4", "GP 0 " + size)}) {
      EXPECT_THAT(read_error(bytes), AllOf(HasSubstr("500"), HasSubstr("limit"))) << bytes;
    }
  }
  for (const std::string& rows : {repeated("A", 501), repeated("A\n", 501)}) {
    for (const Bytes& bytes :
         {rows, "Title: x\n\n\n" + rows, with(fixture_bytes("hearts.cfp"), "@ED\nH.U\nSUO", rows)}) {
      EXPECT_THAT(read_error(bytes), AllOf(HasSubstr("500"), HasSubstr("limit")));
    }
  }
}

TEST(Limits, AGridOf500SquaresASideIsRead) {
  const Document wide{puzzle_from({repeated("A", 500)})}, high{puzzle_from(Texts(500, "A"))};
  for (const std::string& format : kOtherPrograms) {
    if (format == "puz") continue;
    EXPECT_EQ(by_way_of(format, wide).puzzle.grid, wide.puzzle.grid) << format;
    EXPECT_EQ(by_way_of(format, high).puzzle.grid, high.puzzle.grid) << format;
  }
}

TEST(Limits, NestingOfOver200LevelsIsRefused) {
  const auto nested = [](int depth) {
    const std::string tags = repeated("<b>", depth) + "x" + repeated("</b>", depth);
    return Texts{with(fixture_bytes("words.xml"), "Starting pistol", tags),
                 with(fixture_bytes("hearts.xpf"), "Pair", tags),
                 with(fixture_bytes("hearts.cfp"), "Pair", tags),
                 with(fixture_bytes("linked.exolve"), "Pistol", tags),
                 with(fixture_bytes("barred.ipuz"), "Pistol", tags),
                 with(fixture_bytes("barred.ipuz"), "12", repeated("[", depth) + repeated("]", depth))};
  };
  for (const Bytes& bytes : nested(190)) EXPECT_EQ(read_error(bytes), "no error");
  for (const Bytes& bytes : nested(201)) EXPECT_THAT(read_error(bytes), HasSubstr("limit of 200 levels"));
  for (const Bytes& bytes : nested(100'000))
    EXPECT_THAT(read_error(bytes), ::testing::ContainsRegex("limit of (200 levels|10000 tags)"));
}

TEST(Limits, OverEightMillionItemsAreRefused) {
  EXPECT_EQ(read_error("{\"a\": [" + Bytes(10'000'001, ',')),
            "in:1:10000006: the file is over the limit of 10 million values");
  EXPECT_EQ(read_error("Title: a" + Bytes(8'000'001, '\n')), "in: the file is over the limit of 8 million lines");
}

TEST(Limits, JsonValuesAreCountedExactlyBeforeAnyIsBuilt) {
  const std::string five = R"({"a,[\"": [ ], "b": ["\\", {}]},)";
  const std::string all_but_four = "[" + repeated(five, 199'999);
  EXPECT_NO_THROW(check_json_size(all_but_four + "1, 2, 3, 4]", 1'000'000));
  EXPECT_THROW(check_json_size(all_but_four + "1, 2, 3, [4]]", 1'000'000), Error);
}

TEST(Limits, AnArchiveIsJudgedByItsStatedSizeAndHeldToIt) {
  const ArchiveMember member{"puzzle.xml", fixture_bytes("words.xml")};
  const auto claiming = [&](std::uint32_t size) {
    Bytes zip = write_zip({&member, 1});
    for (const std::size_t field : {std::size_t{22}, zip.find("PK\1\2") + 24}) {
      for (std::size_t i = 0; i < 4; ++i) zip[field + i] = static_cast<char>(size >> 8 * i);
    }
    return zip;
  };
  EXPECT_EQ(read_error(claiming((256 << 20) + 1)), "in: the archive unpacks to more than the limit of 256 MB");
  EXPECT_THAT(read_error(claiming(10)), HasSubstr("the archive is damaged at \"puzzle.xml\""));
}

TEST(OutsideReferences, AreNeverFollowed) {
  const ScratchFolder folder;
  const std::string path = folder.write("other.txt", "OUTSIDE");
  const std::string doctype =
      "?><!DOCTYPE x SYSTEM \"" + path + "\" [<!ENTITY e SYSTEM \"file://" + path + "\"><!ENTITY f \"OUTSIDE\">]>";
  for (const char* name : {"cells.xml", "hearts.xpf", "hearts.cfp"}) {
    const Bytes bytes = with(with(fixture_bytes(name), "?>", doctype), ">Gridwright<", ">&e;&f;<");
    EXPECT_EQ(read_document(bytes).puzzle.metadata.author, "&e;&f;") << name;
  }
  for (const Bytes& bytes : {with(with(fixture_bytes("unknown.xml"), "u19", path), "R0lGODlh", ""),
                             with(fixture_bytes("barred.ipuz"), R"("dotted": "T")", R"("imagebg": ")" + path + "\"")}) {
    const Loaded loaded = read_puzzle(bytes, "in");
    EXPECT_TRUE(loaded.document.puzzle.pictures.library.empty());
    EXPECT_THAT(join(messages_of(loaded.warnings), "\n"), HasSubstr("picture"));
  }
}

TEST(ATruncatedFile, IsRefusedOrWarnedOfWithThePlace) {
  Document document{ring_puzzle()};
  document.puzzle.metadata.title = "Ring";
  for (const std::string& format : kOtherPrograms) {
    const Bytes whole = write_as(document, format).bytes;
    // Before this there may be too little to tell the format by. Plain text cut in its last line is just shorter.
    const std::size_t start = format == "xml" || format == "xpf" || format == "cfp" ? 70 : 28;
    const std::size_t end = format == "across-text" ? whole.rfind('\t') + 1 : trim(whole).size() - 1;
    for (std::size_t size = start; size < end; ++size) {
      std::string said =
          error_from([&] { throw Error(join(messages_of(read_puzzle(whole.substr(0, size), "in").warnings), "\n")); });
      EXPECT_THAT(said, ContainsRegex("in:[0-9]+|byte [0-9]+|[0-9]+ bytes")) << format << " cut at " << size;
    }
  }
}

/// Changes a byte, a number or a stretch, as a slip of the hand or of the disk might.
void damage(Bytes& bytes, Random& random) {
  const Texts numbers{"0", "-1", "2", "9", "501", "99999999999", "1-3", "", "1e9"};
  const std::size_t at = random.below(bytes.size()), length = random.below(40U);
  const std::size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size() - 1);
  switch (random.below(5)) {
    case 0:
      bytes[at] = static_cast<char>(random.below(256));
      break;
    case 1:
      bytes.erase(at, length);
      break;
    case 2:
      bytes.insert(random.below(bytes.size()), bytes.substr(at, length));
      break;
    default:
      bytes.replace(digit, 1, random.pick(numbers));
  }
}

TEST(ADamagedFile, IsRefusedOrElseCanBeSavedAndOpenedAgain) {
  const char* asked = std::getenv("GRIDWRIGHT_DAMAGE_ROUNDS");
  const std::int64_t rounds = parse_integer(asked ? asked : "").value_or(150);
  Texts files{write_as(fixture("classic.xd"), "puz").bytes};
  for (const std::string& path : fixture_paths()) files.push_back(read_file(path));
  Random random(1);
  int opened = 0;
  for (std::int64_t round = 0; round < rounds; ++round) {
    for (Bytes bytes : files) {
      for (int times = random.between(1, 2); times > 0; --times) damage(bytes, random);
      Document document;
      if (error_from([&] { document = read_document(bytes); }) != "no error") continue;
      ++opened;
      for (const std::string& format : {std::string("gw-json"), random.pick(kOtherPrograms)}) {
        Written written;
        const std::string refusal = error_from([&] { written = write_as(document, format); });
        ASSERT_THAT(refusal == "no error" ? read_error(written.bytes) : refusal,
                    ::testing::AnyOf("no error", HasSubstr("can't hold")))
            << format << " from\n"
            << bytes;
      }
    }
  }
  EXPECT_GT(opened, rounds);
}

}  // namespace
}  // namespace gridwright::testing
