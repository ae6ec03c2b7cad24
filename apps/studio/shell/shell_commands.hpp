#pragma once

namespace gridwright::studio {

class PuzzleFile;
class Workbench;

/// Files, undo, settings and help.
void add_shell_commands(Workbench& bench, PuzzleFile& file);

}  // namespace gridwright::studio
