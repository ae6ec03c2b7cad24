#pragma once

#include "studio/pools/pool_writer.hpp"

class QWidget;

// What the pool's window asks before it gives its writer a task.
namespace gridwright::studio {

void ask_pool_details(QWidget* parent, const PoolInfo& info, PoolWriter& writer);
/// `paths` are files, folders or kStarterName.
void ask_to_import(QWidget* parent, const std::vector<std::string>& paths, PoolWriter& writer);
void ask_to_export(QWidget* parent, const QString& name, const ClueQuery& query, PoolWriter& writer);

}  // namespace gridwright::studio
