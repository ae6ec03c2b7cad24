#pragma once

#include <QColor>
#include <QFileInfo>
#include <QString>
#include <string>
#include <string_view>

#include "session/session.hpp"

// Between the library's values and Qt's. The other way, QString::toStdString gives UTF-8.
namespace gridwright::studio {

using namespace session;

inline QString qs(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

inline QString file_name(const std::string& path) { return QFileInfo(qs(path)).fileName(); }

inline QColor to_qt(Color color) { return {color.red, color.green, color.blue}; }
inline Color from_qt(const QColor& color) { return rgb(color.rgb()); }

/// Qt guesses whether a tooltip is HTML, so a user's text has to be made HTML.
inline QString as_tooltip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }
/// For a menu, button or tab, where & would mark a shortcut.
inline QString as_caption(QString text) { return text.replace('&', "&&"); }

/// Qt takes [*] as the place for its own mark.
inline QString as_window_title(QString name, bool unsaved = false) {
  return (unsaved ? "• " : "") + name.replace("[*]", "[*][*]");
}

inline QString as_sentence(const QString& text) { return qs(sentence(text.toStdString())); }
inline QString as_sentence(const std::exception& error) { return qs(sentence(error.what())); }
/// "1 word", "12,345 words".
inline QString count_of(std::size_t count, const char* noun, const char* plural = "") {
  return qs(count_in_words(count, noun, plural));
}
/// A line for each.
QString as_lines(const Diagnostics& diagnostics);
/// The text with nothing in it that a file's name can't have; `otherwise` if that leaves nothing.
QString as_file_name(const QString& text, const QString& otherwise);
/// "half-turn" is "Half turn".
QString spoken(std::string_view word);

inline void say(Session& session, const QString& text, Tone tone = Tone::Plain) {
  session.say(text.toStdString(), tone);
}
/// The file's name without its extension, or the title, or "Untitled": the start of an export's name.
QString name_of(const Session& session);
/// Beside the puzzle's own file, if it has one, and never that file.
QString suggested_path(const Session& session, const QString& ending);

}  // namespace gridwright::studio
