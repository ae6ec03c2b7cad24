#include "studio/pools/pool_dialogs.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "clues/transfer.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

void add_field(QFormLayout* form, const QString& name, QWidget* field) {
  field->setAccessibleName(name);
  form->addRow(name, field);
}

Outcome import_into(Pool& pool, const std::vector<std::string>& paths, ClueImportOptions options,
                    const PoolWriter::Report& report) {
  Outcome outcome;
  options.warn = [&](const Diagnostics& more) {
    outcome.warnings.insert(outcome.warnings.end(), more.begin(), more.end());
  };
  options.progress = [&](std::size_t read) { report(QString("Importing: %L1 clues so far…").arg(read)); };
  report("Importing…");
  const ImportedClues counts = import_clues(pool, list_sources(paths), options);
  outcome.said = QString("Added %1; it had %2 already.").arg(qs(counted(counts.added, "clue"))).arg(counts.known);
  return outcome;
}

}  // namespace

void ask_pool_details(QWidget* parent, const PoolInfo& info, PoolWriter& writer) {
  auto* dialog = new Dialog(parent, "Pool Details");
  auto *title = new QLineEdit(qs(info.title)), *author = new QLineEdit(qs(info.author));
  auto* notes = new QPlainTextEdit(qs(info.notes));
  notes->setTabChangesFocus(true);
  const Language* language = find_language(info.language);
  auto* form = new QFormLayout;
  add_field(form, "Title", title);
  add_field(form, "Author", author);
  add_field(form, "Notes", notes);
  form->addRow("Language", make_label(qs(language ? language->name : info.language)));
  dialog->body()->addLayout(form);
  dialog->add_accept("OK", [=, &writer] {
    const PoolInfo wanted{title->text().toStdString(), author->text().toStdString(),
                          notes->toPlainText().toStdString()};
    writer.queue({[wanted](PoolHistory& history, const PoolWriter::Report&) {
      history.set_info(wanted);
      return Outcome();
    }});
  });
  dialog->add_reject();
  title->setFocus();
  dialog->open();
}

void ask_to_import(QWidget* parent, const std::vector<std::string>& paths, PoolWriter& writer) {
  auto* dialog = new Dialog(parent, "Import Clues");
  const QString what =
      paths.size() == 1 ? "“" + QFileInfo(qs(paths[0])).fileName() + "”" : qs(counted(paths.size(), "file"));
  dialog->body()->addWidget(make_label(
      "The clues of " + what + " will be added, all or none. An import can be stopped while it runs, but not undone."));
  auto *category = new QLineEdit, *columns = new QLineEdit;
  category->setPlaceholderText("None");
  columns->setPlaceholderText("From its heading; or name them: clue, answer, -, date");
  auto* dates = new QComboBox;
  dates->addItems({"Stop if one could be read two ways", "Day first: 31/01/2024", "Month first: 01/31/2024"});
  auto* form = new QFormLayout;
  add_field(form, "Put them in category", category);
  add_field(form, "A table’s columns", columns);
  add_field(form, "A table’s dates", dates);
  dialog->body()->addLayout(form);
  dialog->setMinimumWidth(560);
  dialog->add_accept("Import", [=, &writer] {
    const ClueImportOptions options{
        .categories = split_categories(category->text().toStdString()),
        .table = {split_categories(columns->text().toStdString()), static_cast<DateOrder>(dates->currentIndex())}};
    writer.queue({[=](PoolHistory& history, const PoolWriter::Report& report) {
      return import_into(history.pool(), paths, options, report);
    }});
  });
  dialog->add_reject();
  dialog->open();
}

void ask_to_export(QWidget* parent, const QString& name, const ClueQuery& query, PoolWriter& writer) {
  ask_save_file(parent, "Export the Clues Shown", {name + ".csv", "Tables (*.csv *.tsv)"},
                [query, &writer](const std::string& path) {
                  writer.queue({[query, path](PoolHistory& history, const PoolWriter::Report& report) {
                    report("Exporting…");
                    replace_file(path, export_clues(history.pool(), query, separator_for_export(path)));
                    return Outcome{"Exported to " + QFileInfo(qs(path)).fileName() + "."};
                  }});
                });
}

}  // namespace gridwright::studio
