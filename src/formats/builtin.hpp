#pragma once

#include "formats/format.hpp"

// Other programs' formats. Reach them through the registry.
namespace gridwright::formats {

Format across_text_format();
Format crossfire_format();
Format exolve_format();
Format ipuz_format();
/// Crossword Compiler XML in a ZIP archive, bare, and inside the web export's script.
Format jpz_format();
Format jpz_xml_format();
Format jpz_script_format();
Format puz_format();
Format qxw_format();
Format xd_format();
Format xpf_format();

namespace publishers {
Format amuse_labs_format();
Format guardian_format();
Format new_york_times_format();
Format xword_info_format();
}  // namespace publishers

}  // namespace gridwright::formats
