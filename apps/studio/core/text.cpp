#include "studio/core/text.hpp"

#include <QDir>

namespace gridwright::studio {

QString as_lines(const Diagnostics& diagnostics) {
  QStringList lines;
  for (const Diagnostic& diagnostic : diagnostics) lines << qs(sentence(to_string(diagnostic)));
  return lines.join('\n');
}

QString as_file_name(const QString& text, const QString& otherwise) {
  QString name = text.left(80);
  for (QChar& c : name) {
    if (c < ' ' || QStringView(u"/\\:*?\"<>|").contains(c)) c = ' ';
  }
  name = name.simplified();
  while (name.startsWith('.')) name.remove(0, 1);
  return name.isEmpty() ? otherwise : name;
}

QString spoken(std::string_view word) {
  static const std::map<std::string_view, const char*> kIrregular = {
      {"ltr", "Left to right"},     {"rtl", "Right to left"}, {"rgb", "RGB"},
      {"auto", "Automatic"},        {"centered", "Centred"},  {"coded", "Codeword"},
      {"wordsearch", "Word search"}};
  if (const auto found = kIrregular.find(word); found != kIrregular.end()) return found->second;
  return as_sentence(qs(word).replace('-', ' ').replace('_', ' ').replace("color", "colour"));
}

QString name_of(const Session& session) {
  if (session.path().empty()) return as_file_name(qs(session.puzzle().metadata.title), "Untitled");
  return QFileInfo(qs(session.path())).completeBaseName();
}

QString suggested_path(const Session& session, const QString& ending) {
  if (session.path().empty()) return name_of(session) + ending;
  const QString stem = QFileInfo(qs(session.path())).dir().filePath(name_of(session));
  return stem + (stem + ending == qs(session.path()) ? " (exported)" : "") + ending;
}

}  // namespace gridwright::studio
