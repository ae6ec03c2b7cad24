#include <QBuffer>
#include <QImageReader>
#include <QListWidget>
#include <QLocale>
#include <QMimeData>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "edit/pictures.hpp"
#include "edit/properties.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/grid/grid_widget.hpp"

namespace gridwright::studio {
namespace {

constexpr int kThumbnail = 56;

class PictureList : public QListWidget {
 public:
  PictureList() {
    setAccessibleName("Picture library");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({kThumbnail, kThumbnail});
    setGridSize({kThumbnail + 28, kThumbnail + 28});
    setFixedHeight(kThumbnail + 28 + 40);
    setDragEnabled(true);
    setDragDropMode(DragOnly);
  }

 protected:
  QStringList mimeTypes() const override { return {kPictureMimeType}; }
  QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
    auto* data = new QMimeData;
    if (!items.isEmpty()) data->setData(kPictureMimeType, items[0]->data(Qt::UserRole).toByteArray());
    return data;
  }
};

/// Square, so that the names under the pictures line up.
QImage thumbnail_of(const SharedBytes& bytes) {
  constexpr int kSide = 2 * kThumbnail;
  QByteArray data = QByteArray::fromRawData(bytes.view().data(), static_cast<qsizetype>(bytes.view().size()));
  QBuffer buffer(&data);
  QImageReader reader(&buffer);
  reader.setScaledSize(reader.size().scaled(kSide, kSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
  const QImage small = reader.read();
  QImage square(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
  square.fill(Qt::transparent);
  QPainter(&square).drawImage((kSide - small.width()) / 2, (kSide - small.height()) / 2, small);
  return square;
}

/// The library, and the pictures that lie on the grid. The controls are made when it is first seen.
class PicturePanel : public QWidget {
 public:
  explicit PicturePanel(Workbench& bench) : bench_(bench), session_(bench.session()) {
    set_help_topic(this, "studio-grid");
    (new Refresh(this, [this] { present(); }))->after(session_, kDocument | kHandling);
  }

  void add_pictures() {
    ask_open_files(this, "Add Pictures", "Pictures (*.png *.jpg *.jpeg *.gif)",
                   [this](const std::vector<std::string>& paths) {
                     const std::vector<PictureId> added = import_pictures(session_, paths);
                     if (!added.empty()) chosen_ = added[0];
                   });
  }

 protected:
  void showEvent(QShowEvent*) override {
    session_.change_handling([](Handling& now) { now.arranging = true; });
  }
  void hideEvent(QHideEvent*) override {
    session_.change_handling([](Handling& now) {
      now.arranging = false;
      now.placement.reset();
    });
  }

 private:
  /// Nothing while there is no picture, or no placement, for the property to belong to.
  std::optional<Subject> subject(Subject whole, const Property& property) const {
    const std::optional<std::size_t> held = session_.handling().placement;
    if (property.owner == Owner::Picture ? !find_picture(whole.puzzle, chosen_) : !held) return std::nullopt;
    whole.picture = chosen_;
    whole.index = held.value_or(0);
    return whole;
  }

  SettingsForm* make_form() {
    const auto get = [this](const Setting& setting) {
      const Property& property = property_named(setting.key);
      const std::optional<Subject> it = subject(to_read(session_.puzzle()), property);
      return it ? property.get(*it) : SettingValue();
    };
    const auto set = [this](const Setting& setting, const SettingValue& value) {
      const Property& property = property_named(setting.key);
      const auto change = [&](Document& document) {
        const auto taken = [&](const Picture& other) { return other.id != chosen_ && other.name == to_string(value); };
        if (setting.key == "name" && std::ranges::any_of(document.puzzle.pictures.library, taken))
          throw Error("another picture has that name");
        if (const std::optional<Subject> it = subject({document.puzzle}, property)) set_property(property, *it, value);
      };
      session_.edit_or_throw("Change picture", change);
    };
    auto* form = new SettingsForm({get, set}, {.show_help = false});
    form->layout()->setContentsMargins(0, 0, 0, 0);
    return form;
  }

  void place() {
    drop_picture(session_, chosen_, session_.chosen_cells()[0]);
    bench_.focus_grid();
  }

  void fill_cells() {
    session_.edit("Fill squares with picture", [&](Document& document) {
      for (const Pos pos : session_.chosen_cells()) document.puzzle.grid[pos].style.picture = chosen_;
    });
  }

  void let_through() {
    const std::optional<std::size_t> held = session_.handling().placement;
    if (!held) return;
    session_.edit("Make squares transparent", [&](Document& document) {
      Grid<Cell>& grid = document.puzzle.grid;
      const layout::Box box = box_of(document.puzzle.pictures.placements[*held]);
      for (const Pos pos : grid.positions()) {
        const bool over = pos.col + 1 > box.x && pos.col < box.right() && pos.row + 1 > box.y && pos.row < box.bottom();
        if (over && is_letter(grid, pos)) grid[pos].style.transparent = true;
      }
    });
  }

  QLayout* build_library() {
    const auto add = [&](const char* key, const QString& label) {
      picture_form_->add(property_named(key).description, label);
    };
    list_ = new PictureList;
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
      if (item) chosen_ = PictureId{item->data(Qt::UserRole).toInt()};
      present();
    });
    connect(list_, &QListWidget::itemActivated, this, &PicturePanel::place);
    note_ = make_label({}, Look::Muted);
    remove_ = make_button("Delete", [this] {
      session_.hold_picture({});
      session_.edit("Delete picture", [&](Document& document) { remove_picture(document.puzzle, chosen_); });
    });
    picture_form_ = make_form();
    picture_form_->add_row({}, boxed(hbox({make_button("Place on Grid", [this] { place(); }),
                                           make_button("Fill Squares", [this] { fill_cells(); })})));
    add("name", "Name");
    add("picture_categories", "Categories");
    add("fills_squares", "Fills every letter square");
    add("fills_blocks", "Fills every block");
    return vbox(
        {list_, note_, hbox({make_button("Add Pictures…", [this] { add_pictures(); }), remove_}), picture_form_});
  }

  QLayout* build_placements() {
    placed_heading_ = make_label("On the grid", Look::Heading);
    placed_heading_->setContentsMargins(0, 8, 0, 0);
    placed_ = make_choice("Placed picture", [this](const QVariant& index) {
      session_.hold_picture(index.isValid() ? std::optional<std::size_t>(index.toUInt()) : std::nullopt);
    });
    placement_form_ = make_form();
    const std::pair<const char*, const char*> rows[] = {{"visible", "Visible"},
                                                        {"in_front", "In front of the grid"},
                                                        {"solution_only", "Only with the solution"},
                                                        {"x", "Across"},
                                                        {"y", "Down"},
                                                        {"width", "Width"},
                                                        {"height", "Height"}};
    for (const auto& [key, label] : rows) placement_form_->add(property_named(key).description, label);
    through_ = make_button("Show It Through the Squares", [this] { let_through(); });
    placement_form_->add_row({}, through_);
    placement_form_->add_row({}, make_button("Take Off the Grid", [this] { remove_held_picture(session_); }));
    return vbox({placed_heading_, placed_, placement_form_});
  }

  void list_library() {
    listed_ = session_.puzzle().pictures.library;
    const QSignalBlocker quiet(list_);
    while (list_->count() > std::ssize(listed_)) delete list_->takeItem(list_->count() - 1);
    QPixmap blank(kThumbnail, kThumbnail);
    blank.fill(Qt::transparent);
    for (int i = 0; i < std::ssize(listed_); ++i) {
      if (i == list_->count()) new QListWidgetItem(blank, {}, list_);
      list_->item(i)->setText(picture_name(listed_[i]));
      list_->item(i)->setData(Qt::UserRole, static_cast<int>(listed_[i].id));
    }
    const auto decode = [this, pictures = listed_](const Task& task) {
      for (int i = 0; i < std::ssize(pictures) && !task.stop.stop_requested(); ++i) {
        task.post(
            [this, i, image = thumbnail_of(pictures[i].data)] { list_->item(i)->setIcon(QPixmap::fromImage(image)); });
      }
    };
    worker_->start(decode, [this](const Error& error) { say(session_, as_sentence(error), Tone::Warning); });
  }

  void present() {
    if (!list_)
      boxed(vbox({scrolling(boxed(vbox({build_library(), build_placements(), grow()}), {9, 9, 9, 9}))}), {}, this);
    const Puzzle& puzzle = session_.puzzle();
    const auto& [library, placements] = puzzle.pictures;
    if (library != listed_) list_library();
    if (!find_picture(puzzle, chosen_)) chosen_ = library.empty() ? PictureId{} : library[0].id;
    const Picture* picture = find_picture(puzzle, chosen_);
    if (const QSignalBlocker quiet(list_); picture) list_->setCurrentRow(static_cast<int>(picture - library.data()));
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, remove_, picture_form_}) widget->setVisible(picture);
    const QString origin = !picture                     ? QString()
                           : picture->file_name.empty() ? qs(picture->media_type)
                                                        : qs(picture->file_name);
    note_->setText(picture
                       ? QString("%1, %2. Drag it onto the grid.")
                             .arg(origin, locale().formattedDataSize(static_cast<qint64>(picture->data.view().size()),
                                                                     0, QLocale::DataSizeSIFormat))
                       : "No pictures yet. Add PNG, JPEG or GIF files here, or drop one on the grid. They are saved in "
                         "the puzzle.");
    picture_form_->refresh();

    const std::optional<std::size_t> held = session_.handling().placement;
    Choices choices{{"Choose one to move or change", {}}};
    for (unsigned i = 0; i < placements.size(); ++i) {
      const Picture* shown = find_picture(puzzle, placements[i].picture);
      choices.emplace_back(
          QString("%1, at row %2, column %3")
              .arg(shown ? picture_name(*shown) : "Missing", QString::number(std::floor(placements[i].y) + 1),
                   QString::number(std::floor(placements[i].x) + 1)),
          i);
    }
    show_choices(placed_, choices, held ? QVariant(static_cast<unsigned>(*held)) : QVariant());
    placed_heading_->setVisible(!placements.empty());
    placed_->setVisible(!placements.empty());
    placement_form_->setVisible(held.has_value());
    placement_form_->refresh();
    through_->setEnabled(held && !placements[*held].in_front);
  }

  Workbench& bench_;
  Session& session_;
  Worker* worker_ = new Worker(this);
  PictureList* list_ = nullptr;
  QLabel *note_ = nullptr, *placed_heading_ = nullptr;
  QPushButton *remove_ = nullptr, *through_ = nullptr;
  QComboBox* placed_ = nullptr;
  SettingsForm *picture_form_ = nullptr, *placement_form_ = nullptr;
  std::vector<Picture> listed_;
  PictureId chosen_{};
};

}  // namespace

void add_picture_panel(Workbench& bench) {
  auto* panel = new PicturePanel(bench);
  bench.add_panel("Pictures", panel, "view.pictures");
  bench.handle("grid.add_pictures", [&bench, panel] {
    bench.show_panel(panel);
    panel->add_pictures();
  });
}

}  // namespace gridwright::studio
