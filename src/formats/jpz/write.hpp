#pragma once

#include <map>

#include "formats/jpz/jpz.hpp"
#include "formats/support/fitted.hpp"

namespace gridwright::formats::jpz {

/// The file's words: one for each split answer, and one for each entry that isn't only part of such an answer.
class Words {
 public:
  Words(Fitted& fitted, Mirror mirror);

  void add_to(XmlElement& body) const;
  XmlElement clue_element(const Clue& clue, Breaks breaks) const;
  const ClueIndex& index() const { return index_; }

 private:
  struct Word {
    std::vector<EntryId> parts;
    std::string solution;
  };
  XmlElement word_element(const Word& word, std::size_t id) const;

  ClueIndex index_;
  Mirror mirror_;
  std::vector<Word> words_;
  std::map<ClueId, std::size_t> ids_;
};

void set_range(XmlElement& element, const Range& range, Mirror mirror);
XmlElement grid_element(Fitted& fitted, const Words& words, Mirror mirror);

}  // namespace gridwright::formats::jpz
