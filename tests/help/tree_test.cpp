#include <gmock/gmock.h>

#include <filesystem>

#include "base/strings.hpp"
#include "formats/archive.hpp"
#include "help/handbook.hpp"
#include "help/paths.hpp"
#include "help/search.hpp"
#include "support/files.hpp"

namespace gridwright::help {
namespace {

namespace fs = std::filesystem;
using gridwright::testing::project_path;
using gridwright::testing::ScratchFolder;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Bytes sample(const std::string& name) { return read_file(project_path("tests/help/samples/v1/" + name)); }
Tree house_style() { return read_tree(sample("tree.gwh.json")).tree; }

std::string tree_with(const std::string& topics, const std::string& versions = R"("version": 1, "least_version": 1)") {
  return R"({"format": "gridwright", "kind": "help-tree", )" + versions + R"(, "topics": [)" + topics + "]}";
}

std::vector<std::string> outline(const Tree& tree) {
  std::vector<std::string> lines;
  for (const Placed& placed : all_topics(tree)) {
    lines.push_back(std::string(static_cast<std::size_t>(placed.depth), '>') + placed.topic->name + ":" + placed.file);
  }
  return lines;
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was refused";
}

TEST(TreeFile, TheSamplesOfVersionOneOpenAndEachPathStartsFromItsParents) {
  for (const auto& [name, packing] :
       {std::pair{"tree.gwh.json", gw::Packing::Bare}, {"tree.gwh", gw::Packing::Zipped}}) {
    const LoadedTree loaded = read_tree(sample(name));
    EXPECT_EQ(loaded.packing, packing);
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(loaded.tree.title, "House style");
    EXPECT_THAT(outline(loaded.tree), ElementsAre("cluing:", ">length:clues/length.md",
                                                  ">défs:clues/cryptic/old/definitions.pdf", "rates:rates.txt"));
    EXPECT_EQ(find_topic(loaded.tree, "LENGTH")->topic->title, "How long a clue may be");
    EXPECT_TRUE(find_topic(loaded.tree, "DÉFS"));
    EXPECT_EQ(read_tree(write_tree(loaded.tree, packing)).tree, loaded.tree);
  }
}

TEST(TreeFile, SaysWhatItIsAndWhatWroteIt) {
  const Bytes written = write_tree({});
  for (const char* part : {R"("kind": "help-tree")", R"("least_version": 1)", R"("program": "Gridwright")"}) {
    EXPECT_THAT(written, HasSubstr(part));
  }
  EXPECT_TRUE(is_tree(written));
  const Bytes puzzle = read_file(project_path("tests/gw/samples/v1/puzzle.gw"));
  EXPECT_FALSE(is_tree(puzzle));
  EXPECT_THAT(refusal([&] { read_tree(puzzle); }), HasSubstr("of the kind \"puzzle\", not a help tree"));
}

TEST(TreeFile, KeepsWhatALaterVersionAddedThroughAnEdit) {
  const std::string later = tree_with(R"({"name": "a", "icon": {"size": 3}, "title": ["rich"]})",
                                      R"("version": 7, "least_version": 1, "index": [1.50])");
  Tree tree = read_tree(write_zip(std::vector<ArchiveMember>{{"gridwright.json", later}, {"icon.png", "bytes"}})).tree;
  add_topic(tree, {"b"}, {});
  move_topic(tree, "a", {"b"});
  const std::vector<ArchiveMember> members = read_zip(write_tree(tree, gw::Packing::Zipped));
  ASSERT_EQ(members.size(), 2U);
  EXPECT_EQ(members[1], (ArchiveMember{"icon.png", "bytes"}));
  for (const char* part : {R"("version": 7)", R"("icon": {"size": 3})", R"("title": ["rich"])", R"("index": [1.50])"}) {
    EXPECT_THAT(members[0].bytes, HasSubstr(part));
  }
  EXPECT_THAT(refusal([] { read_tree(tree_with("", R"("version": 7, "least_version": 2)")); }),
              HasSubstr("needs version 2"));
}

TEST(TreeFile, RefusesPathsThatCouldLeaveTheTreeAndNamesThatCannotBeLookedUp) {
  const std::pair<const char*, const char*> cases[] = {
      {R"({"name": "a", "path": ".."})", R"(the topic "a" has the path "..", and ".." is refused)"},
      {R"({"name": "a", "topics": [{"name": "b", "file": "x/../y.md"}]})", R"(the topic "b" has the file)"},
      {R"({"name": "a", "file": "..\\y.md"})", "\"..\" is refused"},
      {R"({"name": "a", "path": "/notes"})", "absolute"},
      {R"({"name": "a", "file": "C:\\notes.md"})", "absolute"},
      {R"({"name": "a", "file": "a\u0000.md"})", "control character"},
      {R"({"name": "a"}, {"name": "A"})", "two topics are named"},
      {R"({"name": "two words"})", "can't be a topic's name"},
      {R"({"title": "Nameless"})", "/topics/0/name is missing"},
      {R"({"name": "a", "file": 3})", "/topics/0/file should be"},
  };
  for (const auto& [topics, message] : cases) {
    EXPECT_THAT(refusal([json = tree_with(topics)] { read_tree(json); }), HasSubstr(message));
  }
  EXPECT_EQ(read_tree(tree_with(R"({"name": "a", "path": "./x//", "file": "more..md"})")).tree.topics.size(), 1U);
}

TEST(Tree, HoldsAllThatItsLimitsAllowAndNoMore) {
  Tree deep, wide;
  for (int i = 0; i < kMaxTopicDepth; ++i) add_topic(deep, {std::to_string(i)}, {i ? std::to_string(i - 1) : ""});
  for (std::size_t i = 0; i < kMaxTopics; ++i) wide.topics.push_back({std::to_string(i)});
  for (Tree* tree : {&deep, &wide}) {
    EXPECT_EQ(read_tree(write_tree(*tree)).tree, *tree);
    EXPECT_THAT(refusal([&] { add_topic(*tree, {"more"}, {"31"}); }), HasSubstr("over the limit"));
  }
}

TEST(Tree, AMovedTopicKeepsItsFileWhereItCanAndAFailedEditChangesNothing) {
  Tree tree = house_style();
  move_topic(tree, "length", {"", 0});
  remove_topic(tree, "défs");
  change_topic(tree, "rates", {"fees", "Fees", "fees.md"});
  EXPECT_THAT(outline(tree), ElementsAre("length:clues/length.md", "cluing:", "fees:fees.md"));
  move_topic(tree, "length", {"cluing"});
  EXPECT_THAT(outline(tree), ElementsAre("cluing:", ">length:clues/length.md", "fees:fees.md"));

  const Tree before = tree;
  EXPECT_THAT(refusal([&] { move_topic(tree, "cluing", {"length"}); }), HasSubstr("under itself"));
  EXPECT_THAT(refusal([&] { change_topic(tree, "fees", {"length"}); }), HasSubstr("two topics"));
  EXPECT_THAT(refusal([&] { add_topic(tree, {"new"}, {"nowhere"}); }), HasSubstr("no topic \"nowhere\""));
  EXPECT_EQ(tree, before);
  EXPECT_EQ(unused_name(tree, " Fees! "), "fees-2");
  EXPECT_EQ(unused_name(tree, "Q & A"), "q-a");
}

TEST(Links, StayInsideTheTreeOrGoToTheWeb) {
  using enum Link::Kind;
  EXPECT_EQ(resolve_link("a/b.md", "../c%20d.md#top"), (Link{Inside, "c d.md", "top"}));
  EXPECT_EQ(resolve_link("a/b.md", "#top"), (Link{Inside, "a/b.md", "top"}));
  EXPECT_EQ(resolve_link("b.md", "HTTPS://example.org/x").kind, Web);
  for (const char* address : {"../../c.md", "%2e%2e/%2E%2E/c.md", "/c.md", "%2Fc.md", "//host/c.md", "file:c.md",
                              "javascript:x", "..\\..\\c.md", "c%00.md", ".."}) {
    EXPECT_EQ(resolve_link("a/b.md", address).kind, Refused) << address;
  }
}

TEST(Handbook, FollowsNoSymbolicLinkOutOfItsFolder) {
  const ScratchFolder scratch;
  fs::create_directories(scratch.path("tree"));
  scratch.write("tree-notes.md", "outside");
  scratch.write("tree/page.md", "inside");
  fs::create_symlink("../tree-notes.md", scratch.path("tree/out.md"));
  fs::create_symlink("../new.md", scratch.path("tree/dangling.md"));
  fs::create_symlink("..", scratch.path("tree/up"));
  fs::create_symlink("page.md", scratch.path("tree/same.md"));
  const Handbook handbook = Handbook::create(scratch.path("tree/t.gwh"), "T");
  EXPECT_EQ(handbook.text("same.md"), "inside");
  for (const char* file : {"out.md", "up/tree-notes.md", "dangling.md", "up/more/new.md"}) {
    EXPECT_FALSE(handbook.has(file));
    EXPECT_THAT(refusal([&] { handbook.text(file); }), HasSubstr("leaves the help tree"));
    EXPECT_THAT(refusal([&] { handbook.write(file, "x"); }), HasSubstr("leaves the help tree"));
    EXPECT_THAT(refusal([&] { handbook.path_to_open(file); }), HasSubstr("leaves the help tree"));
  }
  EXPECT_EQ(scratch.read("tree-notes.md"), "outside");
  EXPECT_FALSE(scratch.has("new.md") || scratch.has("more"));
}

TEST(Handbook, OpensDocumentsButNotPrograms) {
  const ScratchFolder scratch;
  const Handbook handbook = Handbook::create(scratch.path("t.gwh"), "T");
  handbook.write("rates.pdf", "%PDF");
  handbook.write("script.pdf", "#!/bin/sh\n");
  handbook.write("start.desktop", "");
  EXPECT_TRUE(fs::equivalent(handbook.path_to_open("rates.pdf"), scratch.path("rates.pdf")));
  for (const char* file : {"script.pdf", "start.desktop"}) {
    EXPECT_THAT(refusal([&] { handbook.path_to_open(file); }), HasSubstr("is a program"));
  }
}

TEST(Handbook, AnEditKeepsAnotherProgramsAndTheFilesForm) {
  const ScratchFolder scratch;
  const std::string path = scratch.write("misnamed.bak", sample("tree.gwh"));
  Handbook first = Handbook::open(path), second = Handbook::open(path);
  first.edit([](Tree& tree) { remove_topic(tree, "cluing"); });
  second.edit([](Tree& tree) { add_topic(tree, {"new"}, {}); });
  EXPECT_THAT(outline(Handbook::open(path).tree()), ElementsAre("rates:rates.txt", "new:"));
  EXPECT_TRUE(is_zip(scratch.read("misnamed.bak")));
  EXPECT_THAT(refusal([&] { Handbook::create(path, ""); }), HasSubstr("not there yet"));
}

TEST(Manual, CarriesEveryPageAndPictureOfTheDocs) {
  const Handbook manual = Handbook::manual();
  for (const auto& entry : fs::recursive_directory_iterator(project_path("docs"))) {
    if (entry.is_directory()) continue;
    const std::string file = entry.path().lexically_relative(project_path("docs")).string();
    EXPECT_TRUE(manual.read(file, kMaxPictureBytes) == read_file(entry.path().string())) << file;
    if (file.ends_with(".md")) {
      EXPECT_EQ(find_topic(manual.tree(), entry.path().stem().string()).value().file, file);
    }
  }
  for (const Placed& placed : all_topics(manual.tree())) {
    EXPECT_TRUE(placed.file.empty() || manual.has(placed.file)) << placed.file;
  }
}

TEST(Markdown, IsCutAtHeadingsButNotInCode) {
  const std::vector<Section> sections = sections_of(
      "<!-- note -->\n# `info --json`\nSee [the\nlist](a.md).\n```sh\n# remark\n```\n## Été\n## Été\n| a\\|b | c |\n| "
      "--- | --- |\n");
  ASSERT_EQ(sections.size(), 3U);
  EXPECT_EQ(sections[0].anchor, "info---json");
  EXPECT_EQ(sections[0].text, "See the list. # remark");
  EXPECT_EQ(sections[2].anchor, "été-1");
  EXPECT_EQ(sections[2].text, "a|b c");
}

TEST(Markdown, IsWrappedAndTabulatedForATerminal) {
  EXPECT_EQ(for_terminal("# Title\n\n- See **all** the [word lists](word-lists.md#x) and\n  `[a](b)`\x1B.\n\n"
                         "| Key | Meaning |\n| --- | --- |\n| `a` | One two three four five six |\n| b | |\n",
                         30),
            "Title\n=====\n\n- See all the word lists\n  [word-lists] and `[a](b)`?.\n\n"
            "  Key  Meaning\n  ---  -----------------------\n  `a`  One two three four five\n       six\n  b\n");
}

TEST(Markdown, IsReadAsCommonMarkHasIt) {
  EXPECT_EQ(
      for_terminal("Title\n---\n<!-- a\n\nb -->\n7) *One* <b>\n   * [two][x]\n7) three\n\n> Said\n\n"
                   "    <!-- code -->\n\n[x]: https://example.org/a_(b)\n",
                   60),
      "Title\n-----\n\n7. One <b>\n   - two <https://example.org/a_(b)>\n8. three\n\n  Said\n\n    <!-- code -->\n");
}

TEST(Search, NeedsEveryWordIgnoresAccentsAndPutsHeadingsFirst) {
  const ScratchFolder scratch;
  Handbook handbook = Handbook::create(scratch.path("t.gwh"), "T");
  handbook.write("a.md", "# Grids\nA rebus, a rebus, a REBUS.\n## Rebus squares\nCafé au lait.\n## Other\nErebus\n");
  handbook.edit([](Tree& tree) { tree.topics = {{"a", "Grids", "a.md"}, {"rates", "What we pay", "lost.pdf"}}; });
  const SearchIndex index({&handbook, 1});
  const auto found = [&](std::string_view query) {
    std::vector<std::string> places;
    for (const Hit& hit : index.find(query, 10)) places.push_back(hit.topic + "#" + hit.anchor);
    return places;
  };
  EXPECT_THAT(found("rebus"), ElementsAre("a#rebus-squares", "a#"));
  EXPECT_THAT(found("CAFE reb"), ElementsAre("a#rebus-squares"));
  EXPECT_THAT(found("pay"), ElementsAre("rates#"));
  EXPECT_THAT(found("rebus pay"), IsEmpty());
  EXPECT_THAT(found(" "), IsEmpty());
  EXPECT_EQ(index.find("lait", 1).at(0).excerpt, "Café au lait.");
}

}  // namespace
}  // namespace gridwright::help
