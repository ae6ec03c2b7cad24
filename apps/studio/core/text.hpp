#pragma once

#include <QColor>
#include <QFileInfo>
#include <QString>
#include <string>
#include <string_view>

#include "base/color.hpp"

// Between the library's values and Qt's. The other way, QString::toStdString gives UTF-8.
namespace gridwright::studio {

inline QString qs(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

inline QString file_name(const std::string& path) { return QFileInfo(qs(path)).fileName(); }

inline QColor to_qt(Color color) { return {color.red, color.green, color.blue}; }
inline Color from_qt(const QColor& color) { return rgb(color.rgb()); }

/// Qt guesses whether a tooltip is HTML, so a user's text has to be made HTML.
inline QString as_tooltip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }
/// For a menu, button or tab, where & would mark a shortcut.
inline QString as_caption(QString text) { return text.replace('&', "&&"); }

/// Library messages begin in lower case, to follow a file's name.
inline QString as_sentence(QString text) {
  // A file's name keeps its case.
  const QString first = text.section(' ', 0, 0);
  const bool names_a_file = first.contains('/') || first.left(first.size() - 1).contains('.');
  if (!text.isEmpty() && !names_a_file) text[0] = text[0].toUpper();
  return text;
}

}  // namespace gridwright::studio
