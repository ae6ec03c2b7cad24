#include "layout/sheet_words.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace gridwright::layout {
namespace {

using Words = std::array<std::string_view, 19>;

constexpr Words kEnglish = {"Solution",
                            "Answers",
                            "Hints",
                            "Explanations",
                            "Alternative clues",
                            "Word bank",
                            "Answer key",
                            "Theme",
                            "Version",
                            "Name",
                            "Class",
                            "Date",
                            "Contents",
                            "How to solve",
                            "Puzzles",
                            "Solutions",
                            "Puzzle {number}",
                            "Solution on page {page}",
                            "page {page}"};

struct Translation {
  std::string_view tag;
  Words words;
};

constexpr Translation kTranslations[] = {
    {"ar",
     {"الحل", "الإجابات", "تلميحات", "شروح", "تعريفات بديلة", "بنك الكلمات", "مفتاح الإجابة", "الموضوع", "نموذج",
      "الاسم", "الصف", "التاريخ", "المحتويات", "طريقة الحل", "ألغاز", "الحلول", "لغز {number}", "الحل في صفحة {page}",
      "صفحة {page}"}},
    {"de",
     {"Lösung", "Antworten", "Tipps", "Erklärungen", "Alternative Fragen", "Wortspeicher", "Lösungsblatt", "Thema",
      "Version", "Name", "Klasse", "Datum", "Inhalt", "Anleitung", "Rätsel", "Lösungen", "Rätsel {number}",
      "Lösung auf Seite {page}", "Seite {page}"}},
    {"es",
     {"Solución", "Respuestas", "Pistas", "Explicaciones", "Definiciones alternativas", "Banco de palabras",
      "Solucionario", "Tema", "Versión", "Nombre", "Clase", "Fecha", "Índice", "Cómo se resuelven", "Pasatiempos",
      "Soluciones", "Pasatiempo {number}", "Solución en la página {page}", "página {page}"}},
    {"fr",
     {"Solution", "Réponses", "Indices", "Explications", "Autres définitions", "Banque de mots", "Corrigé", "Thème",
      "Version", "Nom", "Classe", "Date", "Sommaire", "Comment jouer", "Grilles", "Solutions", "Grille {number}",
      "Solution page {page}", "page {page}"}},
    {"he",
     {"פתרון", "תשובות", "רמזים", "הסברים", "הגדרות חלופיות", "מחסן מילים", "דף תשובות", "נושא", "גרסה", "שם", "כיתה",
      "תאריך", "תוכן העניינים", "איך פותרים", "תשבצים", "פתרונות", "תשבץ {number}", "הפתרון בעמוד {page}",
      "עמוד {page}"}},
    {"it",
     {"Soluzione", "Risposte", "Suggerimenti", "Spiegazioni", "Definizioni alternative", "Elenco delle parole",
      "Soluzioni", "Tema", "Versione", "Nome", "Classe", "Data", "Indice", "Come si gioca", "Giochi", "Soluzioni",
      "Gioco {number}", "Soluzione a pagina {page}", "pagina {page}"}},
    {"nl",
     {"Oplossing", "Antwoorden", "Hints", "Uitleg", "Andere omschrijvingen", "Woordenlijst", "Antwoordblad", "Thema",
      "Versie", "Naam", "Klas", "Datum", "Inhoud", "Zo werkt het", "Puzzels", "Oplossingen", "Puzzel {number}",
      "Oplossing op pagina {page}", "pagina {page}"}},
    {"pt",
     {"Solução", "Respostas", "Dicas", "Explicações", "Definições alternativas", "Banco de palavras", "Soluções",
      "Tema", "Versão", "Nome", "Turma", "Data", "Índice", "Como resolver", "Passatempos", "Soluções",
      "Passatempo {number}", "Solução na página {page}", "página {page}"}},
    {"ru",
     {"Решение", "Ответы", "Подсказки", "Пояснения", "Другие определения", "Слова для справок", "Ответы", "Тема",
      "Вариант", "Имя", "Класс", "Дата", "Содержание", "Как решать", "Головоломки", "Ответы", "Задание {number}",
      "Ответ на с. {page}", "с. {page}"}},
    {"sv",
     {"Lösning", "Svar", "Tips", "Förklaringar", "Alternativa ledtrådar", "Ordlista", "Facit", "Tema", "Version",
      "Namn", "Klass", "Datum", "Innehåll", "Så löser du", "Korsord", "Lösningar", "Korsord {number}",
      "Lösning på sidan {page}", "sidan {page}"}},
    {"tr",
     {"Çözüm", "Cevaplar", "İpuçları", "Açıklamalar", "Diğer tanımlar", "Kelime listesi", "Cevap anahtarı", "Tema",
      "Grup", "Ad", "Sınıf", "Tarih", "İçindekiler", "Nasıl çözülür", "Bulmacalar", "Çözümler", "Bulmaca {number}",
      "Çözümü sayfa {page}", "sayfa {page}"}},
};

}  // namespace

void translate(std::string& words, const Language& language) {
  const std::string tag = language.tag.substr(0, language.tag.find('-'));
  const auto* const translation = std::ranges::find(kTranslations, tag, &Translation::tag);
  const auto* const english = std::ranges::find(kEnglish, words);
  if (translation == std::end(kTranslations) || english == kEnglish.end()) return;
  words = translation->words[english - kEnglish.begin()];
}

}  // namespace gridwright::layout
