// Run by the build: compile_english TEXT LIST DRAFTS. It turns the recipe's text into the two list files that the
// program carries.
#include <algorithm>
#include <cstdio>

#include "words/drafts.hpp"
#include "words/list_text.hpp"

namespace gridwright {
namespace {

Bytes compile_list(const std::string& path) {
  ListBuilder list(
      {.title = "Gridwright English", .notes = "`gridwright notices` credits the works that it is made from."});
  const Diagnostics warnings = add_scored_text(list, std::string(kMarksHeading) + "\n" + read_file(path), path);
  if (!warnings.empty()) throw Error({path, warnings[0].location.line - 1}, warnings[0].message);
  return list.bytes();
}

Bytes list_drafts(const ListFile& list) {
  // Words below this are too obscure to be worth the time.
  constexpr int kLeastScore = 25;
  const WordNet wordnet;
  ListBuilder drafted({});
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    const WordGroup& group = list.group(length);
    for (std::size_t index = 0; index < group.size(); ++index) {
      if (group.marks(index).score < kLeastScore) continue;
      const std::string answer = list.answer(group.letters(index));
      const std::vector<std::string> drafts = draft_clues(wordnet, list, answer);
      if (drafts.empty()) continue;
      drafted.add(answer, {.score = static_cast<int>(std::ranges::min(drafts, {}, &std::string::size).size())});
    }
  }
  return drafted.bytes();
}

}  // namespace
}  // namespace gridwright

int main(int argc, char** argv) {
  using namespace gridwright;
  try {
    if (argc != 4) throw Error("usage: compile_english TEXT LIST DRAFTS");
    const Bytes list = compile_list(argv[1]);
    replace_file(argv[2], list);
    replace_file(argv[3], list_drafts(ListFile(list, argv[2])));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "compile_english: %s\n", error.what());
    return 2;
  }
}
