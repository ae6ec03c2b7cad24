#pragma once

#include "formats/format.hpp"
#include "jobs/saving.hpp"
#include "model/variables.hpp"
#include "web/script.hpp"

// Writing puzzles in the formats that a request asks for.
namespace gridwright::jobs {

struct Output : Destination {
  const Format* format = nullptr;
  std::optional<web::Script> script;  // the user's own, which writes in the format's place
  Variables variables;
};
using Outputs = std::vector<Output>;

inline constexpr Parameter kVariable =
    text("var", "NAME=VALUE", "Give a value to a variable of web pages and scripts").repeatable();
/// Those of "var", over those of "set".
Variables given_variables(const Call& call);
/// Saves those of "var" in the document.
void apply_variables(const Call& call, Document& document);
/// Throws if one is given that none of the scripts reads.
void check_variables_are_read(const Call& call, std::span<const web::Script> scripts);

/// "output", "to", "strict", "script", "var" and "force".
Parameters output_parameters();

/// If not, the grid is only shown, as text.
bool asks_for_output(const Call& call);
/// They are not checked yet, since their names may be patterns.
Outputs choose_outputs(const Call& call);
Outputs checked(const Call& call, Outputs outputs);

/// Opens a puzzle as open_puzzle does, and checks the outputs. If one of them is that file, in a format that holds
/// as much, it is locked first, so that no other change comes between the reading and the writing.
Loaded open_for(const Call& call, const std::string& path, Outputs& outputs);

/// Outputs that are made, but not yet saved, with what their formats had to say.
struct Prepared {
  std::vector<Bytes> contents;
  Diagnostics losses, notes;
};

/// Throws if there are any and the call is "strict".
void refuse_losses(const Call& call, const Diagnostics& losses);
/// Throws if any output can't be made.
Prepared prepare_outputs(const Call& call, const Document& document, const Outputs& outputs);
void save_outputs(const Call& call, const Prepared& prepared, const Outputs& outputs);
/// Gives the document as a result, does both steps, and returns all that is worth a warning.
Diagnostics write_outputs(const Call& call, const Document& document, const Outputs& outputs);

/// The puzzle of a job that changes it where it is, unless an output is asked for.
class InPlace {
 public:
  explicit InPlace(const Call& call);

  const Loaded& opened() const { return opened_; }
  const std::string& path() const { return path_; }
  bool saves_back() const { return saves_back_; }
  /// Only a .gw is written back, since any other format might not hold the change.
  void save(const Document& document);

 private:
  const Call& call_;
  std::string path_;
  bool saves_back_;
  Outputs outputs_;
  Loaded opened_;
};

}  // namespace gridwright::jobs
