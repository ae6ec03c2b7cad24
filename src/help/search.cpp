#include "help/search.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/text.hpp"

namespace gridwright::help {
namespace {

std::string fold_word(std::string_view word) {
  if (is_ascii(word)) return ascii_lower(word);
  std::string folded;
  for (const char32_t c : code_points(to_nfkd(to_lower(word)))) {
    if (!is_accent(c) && c != ' ') folded += to_utf8(c);
  }
  return folded;
}

/// Word for word, so that the nth word of the result is the nth of `text`.
std::string fold(std::string_view text) {
  std::string folded;
  for (const std::string_view word : split(text, ' ')) folded.append(fold_word(word)) += ' ';
  return folded;
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0) {
  for (std::size_t at = from; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    // Scripts that part no words by spaces can be entered anywhere, so only an ASCII letter bars the way.
    const char before = at == 0 ? ' ' : text[at - 1];
    if (!is_digit(before) && (before < 'a' || before > 'z')) return at;
  }
  return std::string_view::npos;
}

int count_word(std::string_view text, std::string_view word) {
  int count = 0;
  for (std::size_t at = 0; (at = find_word(text, word, at)) != std::string_view::npos; at += word.size()) ++count;
  return count;
}

std::string excerpt_of(std::string_view text, std::string_view folded, std::string_view word) {
  constexpr std::size_t kBefore = 4, kLength = 110;
  const std::size_t at = find_word(folded, word);
  const auto nth =
      static_cast<std::size_t>(at == std::string_view::npos ? 0 : std::ranges::count(folded.substr(0, at), ' '));
  const std::vector<std::string_view> words = split(text, ' ');
  std::size_t next = nth - std::min(nth, kBefore);
  std::string excerpt = next > 0 ? "…" : "";
  for (const std::size_t first = next; next < words.size() && (next <= nth || excerpt.size() < kLength); ++next) {
    excerpt.append(next == first ? "" : " ");
    for (const char32_t c : code_points(words[next]).substr(0, kLength)) excerpt += to_utf8(c);
  }
  return next < words.size() ? excerpt + "…" : excerpt;
}

std::vector<Section> sections_in(const Handbook& handbook, const std::string& file) {
  const PageType type = page_type(file);
  if (type == PageType::Other) return {};
  try {
    const std::string text = handbook.text(file);
    return type == PageType::Markdown ? sections_of(text) : std::vector<Section>{{.text = collapse_space(text)}};
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

SearchIndex::SearchIndex(std::span<const Handbook> handbooks) {
  for (std::size_t i = 0; i < handbooks.size(); ++i) {
    for (const Placed& placed : all_topics(handbooks[i].tree())) {
      const Topic& topic = *placed.topic;
      const std::string titles = fold(topic.title + " " + topic.name);
      std::vector<Section> sections = sections_in(handbooks[i], placed.file);
      if (sections.empty()) sections.emplace_back();
      for (const Section& section : sections) {
        const bool first = &section == sections.data();
        const Hit hit{i, topic.name, title_of(topic), first ? "" : section.heading, first ? "" : section.anchor};
        entries_.push_back(
            {hit, section.text, titles, fold(section.heading) + (first ? titles : ""), fold(section.text)});
      }
    }
  }
}

std::vector<Hit> SearchIndex::find(std::string_view query, std::size_t limit) const {
  const std::string folded = collapse_space(fold(collapse_space(query)));
  const std::vector<std::string_view> words = formats::words_of(folded);
  std::vector<std::pair<double, const Entry*>> scored;
  for (const Entry& entry : entries_) {
    // A heading counts for more than any number of mentions, and a page's title only helps its sections along.
    double own = 0, borrowed = 0;
    const auto has = [&](std::string_view word) {
      const double here = 6.0 * (find_word(entry.folded_heading, word) != std::string_view::npos) +
                          std::min(4.0, std::sqrt(count_word(entry.folded_text, word)));
      const bool in_title = find_word(entry.folded_title, word) != std::string_view::npos;
      own += here;
      borrowed += in_title;
      return here > 0 || in_title;
    };
    if (!std::ranges::all_of(words, has) || own == 0) continue;
    const bool has_phrase = words.size() > 1 && find_word(entry.folded_text, folded) != std::string_view::npos;
    scored.emplace_back(own + borrowed + 3.0 * has_phrase, &entry);
  }
  std::ranges::stable_sort(scored, std::greater{}, [](const auto& pair) { return pair.first; });
  scored.resize(std::min(scored.size(), limit));
  std::vector<Hit> hits;
  hits.reserve(scored.size());
  for (const auto& [score, entry] : scored) {
    const auto in_text = [text = &entry->folded_text](std::string_view word) {
      return find_word(*text, word) != std::string_view::npos;
    };
    const auto word = std::ranges::find_if(words, in_text);
    const std::string_view sought = in_text(folded) || word == words.end() ? std::string_view(folded) : *word;
    hits.emplace_back(entry->hit).excerpt = excerpt_of(entry->text, entry->folded_text, sought);
  }
  return hits;
}

}  // namespace gridwright::help
