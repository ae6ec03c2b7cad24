#include "render/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangofc-fontmap.h>

#include <set>
#include <stdexcept>
#include <vector>

#include "render/handles.hpp"

namespace gridwright::render {
namespace {

const FcChar8* fc(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

std::string_view string_in(const FcPattern* pattern, const char* key, int place = 0) {
  FcChar8* value = nullptr;
  return FcPatternGetString(pattern, key, place, &value) == FcResultMatch ? reinterpret_cast<const char*>(value) : "";
}

/// The machine's fonts, less those in colour and those made of pixels. Cairo prints their glyphs as coarse pictures.
/// It is our own, since the studio's toolkit shares the usual one.
FcConfig* outline_fonts() {
  static FcConfig* const config = [] {
    constexpr const char* kRules = R"(<fontconfig><selectfont><rejectfont>
        <pattern><patelt name="color"><bool>true</bool></patelt></pattern>
        <pattern><patelt name="outline"><bool>false</bool></patelt></pattern>
        </rejectfont></selectfont></fontconfig>)";
    FcConfig* made = FcInitLoadConfig();
    if (!made || !FcConfigParseAndLoadFromMemory(made, fc(kRules), FcTrue) || !FcConfigBuildFonts(made)) {
      throw std::runtime_error("the installed fonts could not be listed");
    }
    return made;
  }();
  return config;
}

/// Noto's family for each script, last first.
const std::vector<std::string>& script_families() {
  static const std::vector<std::string> families = [] {
    std::set<std::string, std::greater<>> names;
    const FcFontSet* fonts = FcConfigGetFonts(outline_fonts(), FcSetSystem);
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
      const std::string_view name = string_in(fonts->fonts[i], FC_FAMILY);
      const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
      const bool is_variant = has("Mono") || has("Display") || has("CJK") || has(" UI");
      if (name.starts_with("Noto Sans ") && !is_variant) names.emplace(name);
    }
    return std::vector(names.begin(), names.end());
  }();
  return families;
}

const char* ideographs_for(std::string_view language) {
  if (language.starts_with("ko")) return "Noto Sans CJK KR";
  if (language.starts_with("zh-hk")) return "Noto Sans CJK HK";
  if (language.starts_with("zh-tw") || language.starts_with("zh-hant")) return "Noto Sans CJK TC";
  return language.starts_with("zh") ? "Noto Sans CJK SC" : "Noto Sans CJK JP";
}

/// Puts the fonts that we install ahead of those that the desktop prefers, so that a page is the same whatever else is
/// there. They are weak, so a family that was asked for, or that suits the text's language better, still wins.
void prefer_our_fonts(FcPattern* pattern, gpointer) {
  // Pango asks for this family in place of ours wherever it sees an emoji.
  bool is_emoji = false;
  for (int i = 0; !string_in(pattern, FC_FAMILY, i).empty(); ++i)
    is_emoji |= string_in(pattern, FC_FAMILY, i) == "emoji";
  const auto put_first = [&](const char* family, auto add) {
    add(pattern, FC_FAMILY, FcValue{.type = FcTypeString, .u = {.s = fc(family)}}, FcFalse);
  };
  for (const std::string& family : script_families()) put_first(family.c_str(), FcPatternAddWeak);
  put_first(ideographs_for(string_in(pattern, FC_LANG)), FcPatternAddWeak);
  put_first("Symbola", FcPatternAddWeak);
  if (!is_emoji) return;
  for (const char* family : {"Noto Sans Symbols2", "Symbola"}) put_first(family, FcPatternAdd);
}

}  // namespace

PangoFontMap* new_font_map() {
  FcConfig* fonts = outline_fonts();
  PangoFontMap* map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
  if (!map) throw std::runtime_error("printing needs a Pango that was built with FreeType");
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), fonts);
  pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map), prefer_our_fonts, nullptr, nullptr);
  return map;
}

bool is_installed(const std::string& family) {
  for (const char* generic : {"serif", "sans", "sans-serif", "monospace"}) {
    if (FcStrCmpIgnoreCase(fc(family.c_str()), fc(generic)) == 0) return true;
  }
  const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
  if (!pattern || !FcPatternAddString(pattern.get(), FC_FAMILY, fc(family.c_str()))) throw std::bad_alloc();
  const Handle<FcObjectSet, FcObjectSetDestroy> fields(FcObjectSetBuild(FC_FAMILY, nullptr));
  const Handle<FcFontSet, FcFontSetDestroy> fonts(FcFontList(outline_fonts(), pattern.get(), fields.get()));
  return fonts && fonts->nfont > 0;
}

}  // namespace gridwright::render
