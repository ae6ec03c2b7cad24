#include <QDesktopServices>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>
#include <filesystem>

#include "help/shelf.hpp"
#include "studio/core/application.hpp"
#include "studio/core/text.hpp"
#include "studio/driver.hpp"
#include "support/puzzles.hpp"

namespace gridwright::studio {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

/// Stands in for the desktop's programs. QDesktopServices needs a slot that takes an address, which a text browser has.
class Launches : public QTextBrowser {
 public:
  Launches() {
    for (const char* scheme : {"file", "https"}) QDesktopServices::setUrlHandler(scheme, this, "setSource");
  }
  ~Launches() override {
    for (const char* scheme : {"file", "https"}) QDesktopServices::unsetUrlHandler(scheme);
  }
  std::vector<std::string> opened;

 protected:
  void doSetSource(const QUrl& address, QTextDocument::ResourceType) override {
    opened.push_back(address.toString().toStdString());
  }
};

class Help : public StudioTest {
 protected:
  QTextBrowser* page() { return find<QTextBrowser>("Page"); }
  std::string text() { return page()->toPlainText().toStdString(); }
  std::string top_line() { return page()->cursorForPosition({30, 20}).block().text().toStdString(); }

  void click_link(const QString& words) {
    QTextCursor link = page()->document()->find(words);
    ASSERT_FALSE(link.isNull()) << words.toStdString();
    link.setPosition(link.selectionStart() + 1);
    page()->setTextCursor(link);
    click(page()->viewport(), page()->cursorRect(link).center() + QPoint(2, 0));
  }

  std::vector<double> picture_widths() {
    std::vector<double> widths;
    for (QTextBlock block = page()->document()->begin(); block.isValid(); block = block.next()) {
      for (auto at = block.begin(); !at.atEnd(); ++at) {
        const QTextCharFormat format = at.fragment().charFormat();
        if (format.isImageFormat()) widths.push_back(format.toImageFormat().width());
      }
    }
    return widths;
  }

  std::string make_tree(std::vector<help::Topic> topics) {
    std::filesystem::create_directory(scratch.path("house"));
    help::Handbook::create(scratch.path("house/house.gwh"), "House <b>style</b>").edit([&](help::Tree& tree) {
      tree.topics = std::move(topics);
    });
    return scratch.path("house/house.gwh");
  }

  std::vector<std::string> files_of(const std::string& path) {
    std::vector<std::string> files;
    const help::Handbook handbook = help::Handbook::open(path);
    for (const help::Placed& placed : help::all_topics(handbook.tree())) files.push_back(placed.file);
    return files;
  }
};

TEST_F(Help, OpensAtTheTopicOfWhatHasTheFocus) {
  open(Document{testing::ring_puzzle()});
  menu("Edit > Puzzle Settings");
  press("F1");
  EXPECT_THAT(text(), StartsWith("Settings\n"));
  EXPECT_FALSE(find<QToolButton>("Back")->isEnabled());
  snap("help-settings");
  app().show_help("no-such-topic");
  EXPECT_EQ(find<QLineEdit>("Search help")->text(), "no such topic");
}

TEST_F(Help, FollowsLinksToHeadingsAndComesBack) {
  app().show_help("");
  snap("help-start");
  click_link("A class set");
  EXPECT_EQ(picture_widths().size(), 1U);
  snap("help-guide");
  click_link("typed lists");
  EXPECT_EQ(top_line(), "Vocabulary lists");
  press("Alt+Left");
  EXPECT_THAT(text(), StartsWith("A class set\n"));
  click("Forward");
  EXPECT_EQ(top_line(), "Vocabulary lists");
  press("Ctrl+=");
  EXPECT_EQ(top_line(), "Vocabulary lists");
}

TEST_F(Help, FitsPicturesAndKeepsEmptyCellsApart) {
  app().show_help("gallery");
  EXPECT_EQ(picture_widths().size(), 12U);
  snap("help-gallery");
  EXPECT_EQ(page()->horizontalScrollBar()->maximum(), 0);
  app().show_help("formats#what-each-format-keeps");
  EXPECT_EQ(top_line(), "What each format keeps");
  app().show_help("settings");
  const QTextCursor row = page()->document()->find("copyright");
  ASSERT_TRUE(row.currentTable());
  const QTextTableCell name = row.currentTable()->cellAt(row);
  EXPECT_EQ(row.currentTable()->cellAt(name.row(), 2).columnSpan(), 1);
  snap("help-table");
}

TEST_F(Help, SearchesByKeyboard) {
  app().show_help("");
  press("Ctrl+F");
  type("preflight\n");
  EXPECT_THAT(text(), StartsWith("Books\n"));
  EXPECT_THAT(page()->extraSelections(), Not(IsEmpty()));
  snap("help-search");
  press("Escape");
  choose("Topics", "Checking puzzles");
  EXPECT_THAT(text(), StartsWith("Checking puzzles\n"));
}

TEST_F(Help, AUserMakesATreeAndWritesInIt) {
  const std::string path = scratch.path("Club.gwh");
  app().show_help("");
  click("New Tree…");
  choose_file(path);
  EXPECT_THAT(help::shelved_trees(), ElementsAre(help::shelf_path(path)));
  snap("help-new-tree");
  click("Add Topic…");
  type("Clue length");
  enter("Folder", "../up");
  click("Add");
  EXPECT_TRUE(shows("\"..\" is refused"));
  snap("help-topic");
  enter("Folder", "clues");
  click("Add");
  click("Edit Page…");
  type("At most **100** characters.");
  settle();
  snap("help-edit-page");
  click("Save");
  EXPECT_EQ(scratch.read("clues/clue-length.md"), "# Clue length\n\nAt most **100** characters.");
  EXPECT_THAT(text(), HasSubstr("At most 100 characters."));

  click("Add Topic…");
  type("Rates\n");
  click("Move up");
  EXPECT_THAT(files_of(path), ElementsAre("rates.md", "clues/clue-length.md"));
  snap("help-own");
  click("Change");
  enter("Name", "fees");
  click("Save");
  app().show_help("fees");
  click("Remove");
  press("Return");
  EXPECT_THAT(files_of(path), ElementsAre("clues/clue-length.md"));
  EXPECT_TRUE(scratch.has("rates.md"));
  click("Remove");
  press("Return");
  EXPECT_THAT(help::shelved_trees(), IsEmpty());
}

TEST_F(Help, OpensOtherFilesInTheirProgramsAndNothingOutsideTheTree) {
  const std::string path = make_tree({{"style", "Style", "style.md"}, {"rates", "Rates", "rates.pdf"}});
  const std::string outside = scratch.path("outside.png");
  QImage picture(50, 50, QImage::Format_RGB32);
  picture.fill(Qt::red);
  picture.save(qs(outside));
  picture.save(qs(scratch.path("house/inside.png")));
  scratch.write("house/rates.pdf", "%PDF");
  scratch.write("house/style.md",
                "[Upwards](../outside.png) [Site](https://example.org/a) <b>raw</b>\n\n"
                "![](inside.png) ![](../outside.png) ![](" +
                    outside + ")\n");
  Launches launches;
  app().open(path);
  EXPECT_THAT(text(), StartsWith("House <b>style</b>\n"));
  click_link("Rates");
  EXPECT_THAT(launches.opened, ElementsAre(::testing::EndsWith("/house/rates.pdf")));
  choose("Topics", "Style");
  EXPECT_THAT(text(), HasSubstr("<b>raw</b>"));
  EXPECT_THAT(picture_widths(), ElementsAre(50));
  click_link("Site");
  click_link("Upwards");
  EXPECT_TRUE(shows("leaves the help tree"));
  press("Return");
  EXPECT_THAT(launches.opened, ElementsAre(::testing::_, "https://example.org/a"));
  EXPECT_THAT(help::shelved_trees(), IsEmpty());
  click("Keep This Tree");
  EXPECT_EQ(help::shelved_trees().size(), 1U);
}

TEST_F(Help, ATreeThatHasGoneSaysSoAndCanBeRemoved) {
  const std::string path = make_tree({});
  help::shelve(path);
  std::filesystem::remove(path);
  app().show_help("");
  choose("Topics", "house.gwh");
  EXPECT_THAT(text(), HasSubstr("No such file"));
  click("Remove");
  press("Return");
  EXPECT_THAT(help::shelved_trees(), IsEmpty());
}

}  // namespace
}  // namespace gridwright::studio
