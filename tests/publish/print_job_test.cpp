// Print jobs, book files that are written, and drawing as the studio does it.
#include "publish/print_job.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <thread>

#include "base/interruption.hpp"
#include "publish/book.hpp"
#include "publish/print.hpp"
#include "support/files.hpp"
#include "support/pages.hpp"
#include "support/pdf.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

TEST(ClassSet, DealsTheVersionsInTurnAndEndsWithTheirKeys) {
  const Document versions[] = {with(ring(), {"print.worksheet.version=A", "print.copies=2"}),
                               with(ring(), {"print.worksheet.version=B"})};
  const auto sheet = [](const std::string& letter) { return AllOf(HasSubstr("Version " + letter), HasSubstr("Name")); };
  const auto key = [](const std::string& letter) { return AllOf(HasSubstr("Version " + letter), HasSubstr("key")); };
  EXPECT_THAT(pdf_pages(to_pdf(class_set_job(versions))),
              ElementsAre(sheet("A"), sheet("B"), sheet("A"), sheet("B"), key("A"), key("B")));
}

TEST(PrintJob, CanBeInterrupted) {
  std::stop_source source;
  source.request_stop();
  const Interruptible scope(source.get_token());
  EXPECT_THROW(print_job_for(ring()), Interrupted);
}

TEST(Drawing, TakesCharactersThatCairoRefuses) {
  const Bytes pdf = to_pdf(print_job_for(with(ring(), {"title=Odd\xEF\xBF\xBF one\xEF\xB7\x90"})));
  EXPECT_THAT(pdf_text(pdf), AllOf(HasSubstr("Odd"), HasSubstr("Mouser")));
}

TEST(Drawing, OutlinesLieWhereTheTextDoes) {
  const layout::Text title = find_text(page_of(ring()), "Ring");
  double left = 1e9, right = 0, top = 1e9;
  for (const PathStep& step : shared_renderer().outline(title)) {
    if (step.kind == PathStep::Close) continue;
    const layout::Point end = step.points[step.kind == PathStep::Curve ? 2 : 0];
    left = std::min(left, end.x);
    right = std::max(right, end.x);
    top = std::min(top, end.y);
  }
  EXPECT_NEAR(left, title.bounds().x, 0.1 * title.size);
  EXPECT_NEAR(right, title.bounds().right(), 0.1 * title.size);
  EXPECT_NEAR(top, title.bounds().y, 0.02 * title.size);
}

TEST(Drawing, GivesTheSamePixelsAndFilesOnSeveralThreads) {
  const auto draw = [] {
    const PrintJob job = print_job_for(daily());
    Bytes all = to_pdf(job);
    for (int width = 100; width < 130; width += 3) all += shared_renderer().to_png(job.pages[0], width, width, 72);
    return all;
  };
  std::vector<Bytes> results(4);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (Bytes& result : results) threads.emplace_back([&] { result = draw(); });
  }
  EXPECT_EQ(std::ranges::count(results, draw()), 4);
}

TEST(BookFile, IsWrittenAsItIsRead) {
  const std::string text =
      "# Second printing\n"
      "title: Tea: a break\n"
      "copyright:\n  Line one\n  Line two\n"
      "instructions:\n  # Before you start\n\n  Find a pencil.\n\n  Sit down.\n"
      "trim: 148x210mm\ngutter: 0.875in\nlanguage: fr\nsolutions_per_page: 4\ncontents: no\n"
      "words.untitled: No. {number}\n"
      "set: print.ink_saving=yes\n"
      "\npuzzle: a.puz\n"
      "\nsection: Hard\npuzzle: ../more/b é.gw\npuzzle: \" spaced \"\n";
  const ScratchFolder folder;
  BookRecipe recipe;
  read_book_file(text, folder.path("tea.book"), recipe);
  EXPECT_EQ(write_book_file(recipe, folder.path("tea.book")), text);
  EXPECT_THAT(write_book_file(recipe, folder.path("inner/tea.book")), HasSubstr("puzzle: ../a.puz\n"));
  recipe.settings.instructions = "";
  EXPECT_THAT(write_book_file(recipe, "tea.book"), HasSubstr("instructions:\ntrim"));
  recipe.inputs[0].path = "two\nlines.gw";
  EXPECT_THAT(error_from([&] { write_book_file(recipe, "tea.book"); }), HasSubstr("can't hold this name"));
}

}  // namespace
}  // namespace gridwright::testing
