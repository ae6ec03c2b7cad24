#include "studio/clues/rich_field.hpp"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QUrl>

#include "studio/core/widgets.hpp"

namespace gridwright::studio {
namespace {

constexpr int kMostLines = 4;

struct StyleKey {
  const char *name, *caption;
  Qt::Key key;  // with Ctrl
  bool TextStyle::* style;
};
constexpr StyleKey kStyleKeys[] = {{"Bold", "B", Qt::Key_B, &TextStyle::bold},
                                   {"Italic", "I", Qt::Key_I, &TextStyle::italic},
                                   {"Subscript", "x₂", Qt::Key_Comma, &TextStyle::subscript},
                                   {"Superscript", "x²", Qt::Key_Period, &TextStyle::superscript},
                                   {"Underline", nullptr, Qt::Key_U, &TextStyle::underline}};

const StyleKey* style_for(const QKeyEvent& event) {
  const auto* found = std::ranges::find(kStyleKeys, event.key(), &StyleKey::key);
  return found != std::end(kStyleKeys) && event.modifiers() == Qt::ControlModifier ? found : nullptr;
}

TextStyle style_of(const QTextCharFormat& format) {
  return {.bold = format.fontWeight() >= QFont::DemiBold,
          .italic = format.fontItalic(),
          .underline = format.fontUnderline() && !format.isAnchor(),
          .strike = format.fontStrikeOut(),
          .subscript = format.verticalAlignment() == QTextCharFormat::AlignSubScript,
          .superscript = format.verticalAlignment() == QTextCharFormat::AlignSuperScript};
}

RichText text_of(const QTextDocument& document) {
  RichText text;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (block != document.begin()) text.append("\n");
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
      QString words = piece.fragment().text();
      words.remove(QChar::ObjectReplacementCharacter).replace(QChar::LineSeparator, '\n');
      text.append(words.toStdString(), style_of(piece.fragment().charFormat()));
    }
  }
  return text;
}

/// Pasted HTML may name style sheets and pictures, which are none of our business.
class SealedDocument : public QTextDocument {
  QVariant loadResource(int, const QUrl&) override { return QByteArray(); }
};

class UndoSharer : public QObject {
 public:
  using QObject::QObject;

  bool eventFilter(QObject*, QEvent* event) override {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
  }
};

}  // namespace

QTextCharFormat format_of(const TextStyle& style) {
  QTextCharFormat format;
  format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
  format.setFontItalic(style.italic);
  format.setFontUnderline(style.underline);
  format.setFontStrikeOut(style.strike);
  format.setVerticalAlignment(style.subscript     ? QTextCharFormat::AlignSubScript
                              : style.superscript ? QTextCharFormat::AlignSuperScript
                                                  : QTextCharFormat::AlignNormal);
  return format;
}

void share_undo(QWidget* field) { field->installEventFilter(new UndoSharer(field)); }

RichField::RichField(const QString& name, int least_lines) : least_lines_(least_lines) {
  setAccessibleName(name);
  setTabChangesFocus(true);
  setUndoRedoEnabled(false);
  setMinimumWidth(80);
  share_undo(this);
  connect(this, &QTextEdit::textChanged, this, [this] {
    if (!showing_ && edited) edited();
  });
  connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
          [this] { fit_height(); });
  fit_height();
}

void RichField::fit_height() {
  const int margins = 2 * static_cast<int>(document()->documentMargin()), line = fontMetrics().lineSpacing() + 1;
  const int needed = static_cast<int>(document()->size().height());
  setVerticalScrollBarPolicy(needed > kMostLines * line + margins ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
  setFixedHeight(std::clamp(needed, least_lines_ * line + margins, kMostLines * line + margins) + 2 * frameWidth());
}

RichText RichField::value() const { return text_of(*document()); }

void RichField::set_value(const RichText& text) {
  if (value() == text) return;
  const QScopedValueRollback showing(showing_, true);
  clear();
  QTextCursor cursor = textCursor();
  for (const TextRun& run : text.runs()) cursor.insertText(qs(run.text), format_of(run.style));
  setTextCursor(cursor);
  setCurrentCharFormat({});
  document()->setModified(false);
}

void RichField::toggle(bool TextStyle::* style) {
  const bool wanted = !(style_of(currentCharFormat()).*style);
  TextStyle alone;
  alone.*style = true;
  TextStyle chosen;
  chosen.*style = wanted;
  // Only the one property changes, so that a selection keeps its other styles.
  const QTextCharFormat on = format_of(alone), off = format_of({}), target = format_of(chosen);
  QTextCharFormat change;
  for (const int property : on.properties().keys()) {
    if (on.property(property) != off.property(property)) change.setProperty(property, target.property(property));
  }
  mergeCurrentCharFormat(change);
}

QWidget* RichField::make_style_buttons() {
  QBoxLayout* layout = hbox({}, 0);
  for (const StyleKey& key : kStyleKeys) {
    if (!key.caption) continue;
    auto* button = new QToolButton;
    QFont font = button->font();
    font.setBold(key.style == &TextStyle::bold);
    font.setItalic(key.style == &TextStyle::italic);
    button->setFont(font);
    button->setText(key.caption);
    button->setAccessibleName(key.name);
    button->setToolTip(QString("%1 (%2)").arg(key.name, QKeySequence(Qt::CTRL | key.key).toString()));
    button->setCheckable(true);
    // The caret stays in the field, which takes the key itself.
    button->setFocusPolicy(Qt::NoFocus);
    button->addAction(key.name, QKeySequence(Qt::CTRL | key.key), button, &QToolButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    const auto follow = [button, key](const QTextCharFormat& format) {
      button->setChecked(style_of(format).*key.style);
    };
    connect(this, &QTextEdit::currentCharFormatChanged, button, follow);
    connect(button, &QToolButton::clicked, this, [this, key, follow] {
      setFocus();
      toggle(key.style);
      follow(currentCharFormat());
    });
    layout->addWidget(button);
  }
  return boxed(layout);
}

bool RichField::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (style_for(key) || is_enter(key.key())) {
      event->accept();
      return true;
    }
  }
  return QTextEdit::event(event);
}

void RichField::keyPressEvent(QKeyEvent* event) {
  if (const StyleKey* key = style_for(*event)) return toggle(key->style);
  if (is_enter(event->key())) {
    if (event->modifiers() & Qt::AltModifier) return insertPlainText("\n");
    return entered ? entered(event->modifiers()) : event->ignore();
  }
  const bool plain_down = event->key() == Qt::Key_Down && !(event->modifiers() & ~Qt::KeypadModifier);
  if (plain_down && left_downwards && !textCursor().movePosition(QTextCursor::Down)) return left_downwards();
  QTextEdit::keyPressEvent(event);
}

void RichField::contextMenuEvent(QContextMenuEvent* event) {
  QMenu* menu = createStandardContextMenu();
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addSeparator();
  for (const StyleKey& key : kStyleKeys) {
    QAction* action =
        menu->addAction(key.name, QKeySequence(Qt::CTRL | key.key), this, [this, key] { toggle(key.style); });
    action->setCheckable(true);
    action->setChecked(style_of(currentCharFormat()).*key.style);
  }
  menu->popup(event->globalPos());
}

void RichField::insertFromMimeData(const QMimeData* source) {
  RichText text;
  if (source->hasHtml()) {
    SealedDocument pasted;
    pasted.setHtml(source->html());
    text = text_of(pasted);
  } else {
    text.append(source->text().toStdString(), style_of(currentCharFormat()));
  }
  // A cell copied from a spreadsheet brings line breaks round it.
  if (const std::string plain = text.plain(); plain.starts_with('\n') || plain.ends_with('\n')) text = text.trimmed();
  QTextCursor cursor = textCursor();
  cursor.beginEditBlock();
  cursor.removeSelectedText();
  for (const TextRun& run : text.runs()) cursor.insertText(qs(run.text), format_of(run.style));
  cursor.endEditBlock();
  setTextCursor(cursor);
}

}  // namespace gridwright::studio
