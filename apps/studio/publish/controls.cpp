#include "studio/publish/controls.hpp"

#include <QLineEdit>
#include <QMenu>

#include "studio/core/icons.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {

void suggest_values(QWidget* form, std::string_view key, const QStringList& values) {
  auto* line = form->findChild<QLineEdit*>(qs(key));
  if (!line) return;
  auto* menu = new QMenu(line);
  for (const QString& value : values) {
    menu->addAction(value, line, [line, value] {
      line->setText(value);
      line->setModified(true);
      Q_EMIT line->editingFinished();
    });
  }
  QAction* open = line->addAction(icon(Icon::More), QLineEdit::TrailingPosition);
  open->setText("Usual values");
  open->setShortcut(Qt::ALT | Qt::Key_Down);
  open->setShortcutContext(Qt::WidgetShortcut);
  QObject::connect(open, &QAction::triggered, menu, [line, menu] {
    menu->setMinimumWidth(line->width());
    menu->popup(line->mapToGlobal(line->rect().bottomLeft()));
  });
}

QStringList usual_papers() { return {"A4", "Letter", "A3", "A5", "Legal", "Tabloid", "auto"}; }

QString as_file_name(const QString& text, const QString& otherwise) {
  QString name = text.left(80);
  for (QChar& c : name) {
    if (c < ' ' || QStringView(u"/\\:*?\"<>|").contains(c)) c = ' ';
  }
  name = name.simplified();
  while (name.startsWith('.')) name.remove(0, 1);
  return name.isEmpty() ? otherwise : name;
}

}  // namespace gridwright::studio
