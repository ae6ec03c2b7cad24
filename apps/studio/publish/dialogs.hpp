#pragma once

#include <QString>

namespace gridwright::studio {

class Session;
class Workbench;
class Worker;

void open_print_dialog(Workbench& bench);
/// Not every writer can be stopped midway, so the worker outlasts the dialog, which can then close at once.
void open_export_dialog(Workbench& bench, Worker* worker);

/// Beside the puzzle's own file, if it has one.
QString suggested_path(const Session& session, const QString& ending);

}  // namespace gridwright::studio
