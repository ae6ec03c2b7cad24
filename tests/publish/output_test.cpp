#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "publish/print.hpp"
#include "publish/writers.hpp"
#include "support/files.hpp"
#include "support/pages.hpp"
#include "support/pdf.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

Written written(const std::string& name, const Document& document, Assignments assignments = {}) {
  return choose_writer(name).write(with(document, assignments));
}

Document ring_with(std::string_view clue) {
  Document document = ring();
  document.puzzle.clue_lists[0].clues[0].text = RichText(clue);
  return document;
}

auto says(const std::string& words) { return ElementsAre(Field(&Diagnostic::message, HasSubstr(words))); }

std::pair<int, int> pixels_of(const Written& png) {
  const layout::PictureFacts facts = shared_renderer().inspect(SharedBytes(png.bytes)).value();
  return {facts.width, facts.height};
}

TEST(KnownFault, TurkishLettersComeBackFromThePdf) {
  Document document{puzzle_from({"ŞİŞ"}, *find_language("tr"))};
  add_test_clue(document.puzzle, "1A", "Işık ğ");
  EXPECT_THAT(words(page_of(document, {"print.sheets=solution"}), layout::TextRole::Letter),
              ElementsAre("Ş", "İ", "Ş"));
  const std::string pdf = written("x.pdf", document, {"print.sheets=solution"}).bytes;
  EXPECT_THAT(pdf_pages(pdf), ElementsAre(HasSubstr("Işık ğ")));
  EXPECT_THAT(squeezed(pdf_text(pdf)), HasSubstr(squeezed("ŞİŞ")));
}

TEST(Pdf, EveryScriptPrintsWithItsFontEmbeddedAndCanBeCopied) {
  for (const std::string clue :
       {"office waffle", "Ελληνικά", "Кроссворд", "Tiếng Việt", "שלום עולם", "مرحبا بكم", "नमस्ते किताब", "বাংলা", "தமிழ்",
        "ภาษาไทย", "日本語のかな", "한국어", "ქართული", "Հայերեն", "አማርኛ", "♥ → ∑ 🐈", "☀\uFE0F"}) {
    const Written pdf = written("x.pdf", ring_with(clue));
    EXPECT_THAT(pdf.losses, IsEmpty()) << clue;
    EXPECT_THAT(fonts_not_embedded(pdf.bytes), IsEmpty()) << clue;
    EXPECT_THAT(squeezed(pdf_pages(pdf.bytes).at(0)), HasSubstr(squeezed(clue)));
  }
}

TEST(Pdf, NamesWhatItCouldNotDraw) {
  EXPECT_THAT(written("x.pdf", ring_with("Odd \U0010FFFD")).losses, says("U+10FFFD"));
  EXPECT_THAT(written("x.pdf", ring(), {"print.font.clues=No Such Face"}).losses, says("\"No Such Face\" is not"));
  Document document = ring();
  document.puzzle.pictures = {{{.id = PictureId{1}, .name = "Logo", .data = SharedBytes("GIF89a")}}, {{PictureId{1}}}};
  EXPECT_THAT(written("x.pdf", document).losses, says("\"Logo\" can't be read"));
}

TEST(Pdf, SaysWhenAGridIsTooFineForItsPaper) {
  const Document giant{puzzle_from(Strings(60, std::string(60, '.')))};
  EXPECT_THAT(written("x.pdf", giant).notes, says("larger paper"));
  EXPECT_THAT(written("x.pdf", giant, {"print.paper=a2"}).notes, IsEmpty());
}

TEST(Pdf, UsersTextStaysText) {
  const std::string text = ") Tj ET (\\ <b> %%EOF {page}";
  const std::string pdf = written("x.pdf", ring_with(text), {"title=" + text}).bytes;
  EXPECT_THAT(pdf_pages(pdf), ElementsAre(HasSubstr(text)));
  EXPECT_THAT(run_program({"pdfinfo", "-"}, pdf).out, HasSubstr(text));
}

TEST(Pdf, CopiesAreCollatedOrNot) {
  const Document document = with(ring(), {"print.sheets=grid,answer-list", "print.copies=2"});
  const auto grid = Not(HasSubstr("CAB"));
  const auto list = HasSubstr("CAB");
  EXPECT_THAT(pdf_pages(written("x.pdf", document).bytes), ElementsAre(grid, list, grid, list));
  EXPECT_THAT(pdf_pages(written("x.pdf", document, {"print.collate=no"}).bytes), ElementsAre(grid, grid, list, list));
}

TEST(Pdf, AnAnonymousManuscriptHasNoAuthorInItsProperties) {
  const auto properties = [](std::string_view setting) {
    return run_program({"pdfinfo", "-"}, written("x.pdf", ring(), {"print.sheets=manuscript", setting}).bytes).out;
  };
  EXPECT_THAT(properties("print.manuscript.anonymous=no"), HasSubstr("A. Setter"));
  EXPECT_THAT(properties("print.manuscript.anonymous=yes"), Not(HasSubstr("A. Setter")));
}

TEST(Image, HasTheSizeAskedFor) {
  EXPECT_EQ(pixels_of(written("x.png", ring(), {"print.image.width=1200px"})), std::pair(1200, 1200));
  EXPECT_EQ(pixels_of(written("x.png", ring(), {"print.image.width=2in", "print.image.dpi=100"})), std::pair(200, 200));
  EXPECT_EQ(pixels_of(written("x.png", ring(), {"print.image.area=page", "print.paper=letter", "print.image.dpi=20"})),
            std::pair(170, 220));
  EXPECT_THAT(written("x.svg", ring(), {"print.image.width=2in"}).bytes, HasSubstr(R"(width="144pt" height="144pt")"));
}

TEST(Image, RefusesWhatItCannotBe) {
  const auto refusal = [](std::string_view setting) {
    return error_from([&] { written("x.png", ring(), {setting}); });
  };
  EXPECT_THAT(refusal("print.image.width=90000px"), HasSubstr("too large"));
  EXPECT_THAT(refusal("print.image.width=wide"), HasSubstr("print.image.width takes a length"));
  EXPECT_THAT(refusal("print.sheets=hints"), HasSubstr("has no grid"));
}

TEST(Image, AnSvgIsWellFormedAndNeedsNoFonts) {
  const std::string svg = written("x.svg", ring_with("</svg> &"), {"print.image.area=page"}).bytes;
  EXPECT_EQ(run_program({"xmllint", "--noout", "-"}, svg).status, 0);
  EXPECT_THAT(svg, Not(HasSubstr("<text")));
}

TEST(Renderer, PaintsAGridOnToPixels) {
  constexpr int kSide = 90;
  const layout::Page page = grid_of(ring(), {"color.square=#FF0000"});
  std::vector<std::uint32_t> pixels(std::size_t{kSide} * kSide);
  shared_renderer().paint(page, {reinterpret_cast<std::uint8_t*>(pixels.data()), kSide, kSide, 4 * kSide},
                          kSide / page.size.width, {});
  EXPECT_EQ(pixels[45 * kSide + 45], 0xFF000000);
  EXPECT_EQ(pixels[45 * kSide + 15], 0xFFFF0000);
}

// A process that has drawn other things must agree with one that has not.
TEST(Print, TheSameInputGivesTheSameBytes) {
  for (const std::string format : {"pdf", "svg", "png"}) {
    written("x." + format, daily());
    const Finished fresh = run_gridwright({"convert", project_path("examples/arrowword.gw.json"), "--to", format});
    ASSERT_EQ(fresh.status, 0) << fresh.err;
    EXPECT_TRUE(fresh.out == written("x." + format, example("arrowword.gw.json")).bytes) << format;
    EXPECT_THAT(fresh.out, Not(HasSubstr("CreationDate (D:2")));
  }
}

TEST(Print, AFreshFillPrintsItsGridAndAnswers) {
  const ScratchFolder folder;
  const Finished finished =
      run_gridwright({"fill", folder.write("grid.txt", "C..\n.#.\nB..\n"), "--words",
                      folder.write("words.txt", "CAT\nCAB\nBOW\nTOW\n"), "-o", folder.path("a.pdf")});
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(squeezed(pdf_text(folder.read("a.pdf"))), HasSubstr("CATAOBOWACROSS1CAT3BOWDOWN1CAB2TOW"));
}

}  // namespace
}  // namespace gridwright::testing
