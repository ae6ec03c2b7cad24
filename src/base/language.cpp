#include "base/language.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

struct Preset {
  std::string_view tag, name, across, down, see, letters;
  std::string_view accented;
  std::string_view folds;  // parted by commas
  std::string_view legacy_encoding = "windows-1252";
  ReadingDirection direction = ReadingDirection::LeftToRight;
};

constexpr std::string_view kLatin = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z";
constexpr std::string_view kDanish = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å";
constexpr std::string_view kSwedish = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö";

constexpr Preset kPresets[] = {
    {"en", "English", "Across", "Down", "See", kLatin},
    {"ar", "Arabic", "أفقي", "عمودي", "انظر", "ا ب ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ك ل م ن ه و ي ء ة ى ؤ ئ",
     "أ إ آ", "أ=ا,إ=ا,آ=ا,ٱ=ا,ـ=", "windows-1256", ReadingDirection::RightToLeft},
    {"ca", "Catalan", "Horitzontals", "Verticals", "Vegeu", "A B C Ç D E F G H I J K L M N O P Q R S T U V W X Y Z",
     "À È É Í Ï Ò Ó Ú Ü"},
    // The folds are words whose N and G, or P and H, are separate letters.
    {"cy", "Welsh", "Ar draws", "I lawr", "Gweler", "A B C CH D DD E F FF G NG H I J L LL M N O P PH R RH S T TH U W Y",
     "Â Ê Î Ô Û Ŵ Ŷ", "BANGOR=B A N G O R,DANGOS=D A N G O S,LLONGYFARCH=LL O N G Y F A R CH,PARHAU=P A R H A U"},
    {"da", "Danish", "Vandret", "Lodret", "Se", kDanish, "É", "Ä=Æ,Ö=Ø"},
    {"de", "German", "Waagerecht", "Senkrecht", "Siehe", kLatin, "Ä Ö Ü", "Ä=A E,Ö=O E,Ü=U E"},
    {"el", "Greek", "Οριζόντια", "Κάθετα", "Βλέπε", "Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω", "", "",
     "windows-1253"},
    {"es", "Spanish", "Horizontales", "Verticales", "Véase", "A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z",
     "Á É Í Ó Ú Ü"},
    {"fi", "Finnish", "Vaakaan", "Pystyyn", "Katso", kSwedish, "Š Ž"},
    {"fr", "French", "Horizontalement", "Verticalement", "Voir", kLatin, "À Â Ç É È Ê Ë Î Ï Ô Ù Û Ü Ÿ"},
    {"he", "Hebrew", "מאוזן", "מאונך", "ראו", "א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת", "", "ך=כ,ם=מ,ן=נ,ף=פ,ץ=צ",
     "windows-1255", ReadingDirection::RightToLeft},
    {"it", "Italian", "Orizzontali", "Verticali", "Vedi", kLatin, "À È É Ì Ò Ù"},
    // After the ligature come words whose I and J are separate letters.
    {"nl", "Dutch", "Horizontaal", "Verticaal", "Zie", "A B C D E F G H I IJ J K L M N O P Q R S T U V W X Y Z",
     "É È Ë Ï Ö Ü",
     "Ĳ=IJ,BIJOU=B I J O U,BIJECT=B I J E C T,MINIJURK=M I N I J U R K,SKIJACK=S K I J A C K,SKIJAS=S K I J A S,"
     "FIJI=F I J I,BEIJING=B E I J I N G"},
    {"no", "Norwegian", "Vannrett", "Loddrett", "Se", kDanish, "É", "Ä=Æ,Ö=Ø"},
    {"pl", "Polish", "Poziomo", "Pionowo", "Zobacz",
     "A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P Q R S Ś T U V W X Y Z Ź Ż", "", "", "windows-1250"},
    {"pt", "Portuguese", "Horizontais", "Verticais", "Ver", kLatin, "Á Â Ã À Ç É Ê Í Ó Ô Õ Ú"},
    {"ru", "Russian", "По горизонтали", "По вертикали", "См.",
     "А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я", "Ё", "", "windows-1251"},
    {"sv", "Swedish", "Vågrätt", "Lodrätt", "Se", kSwedish, "É", "Æ=Ä,Ø=Ö"},
    {"tr", "Turkish", "Soldan sağa", "Yukarıdan aşağıya", "Bkz.",
     "A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z", "Â Î Û", "Î=İ", "windows-1254"},
};

std::vector<std::string> pieces(std::string_view text, char separator) {
  std::vector<std::string> result;
  for (const std::string_view piece : split(text, separator)) {
    if (!piece.empty()) result.emplace_back(piece);
  }
  return result;
}

Language expand(const Preset& preset) {
  return {.tag = std::string(preset.tag),
          .name = std::string(preset.name),
          .letters = pieces(preset.letters, ' '),
          .folds = pieces(preset.folds, ','),
          .accented_letters = pieces(preset.accented, ' '),
          .direction = preset.direction,
          .across = std::string(preset.across),
          .down = std::string(preset.down),
          .see = std::string(preset.see),
          .legacy_encoding = std::string(preset.legacy_encoding)};
}

}  // namespace

std::span<const Language> language_presets() {
  static const std::vector<Language> presets = [] {
    std::vector<Language> all;
    for (const Preset& preset : kPresets) all.push_back(expand(preset));
    return all;
  }();
  return presets;
}

const Language& english() {
  static const Language language = expand(kPresets[0]);
  return language;
}

const Language* find_language(std::string_view tag_or_name) {
  std::string wanted = ascii_lower(trim(tag_or_name));
  wanted = wanted.substr(0, wanted.find_first_of("-_"));
  if (wanted == "nb" || wanted == "nn") wanted = "no";
  for (const Language& language : language_presets()) {
    if (language.tag == wanted || ascii_lower(language.name) == wanted) return &language;
  }
  return nullptr;
}

std::vector<std::string> split_letters(std::string_view text) {
  const std::string spaced = collapse_space(replace_all(to_nfc(text), ",", " "));
  return spaced.find(' ') == std::string::npos ? graphemes(spaced) : pieces(spaced, ' ');
}

}  // namespace gridwright
