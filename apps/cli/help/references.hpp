#pragma once

#include <span>

#include "cli/json_report.hpp"
#include "help/handbook.hpp"

// The pages that are written from the program's own tables, for a terminal or as Markdown.
namespace gridwright::cli {

/// Every command and topic.
std::string overview(std::span<const help::Handbook> handbooks, bool markdown);
std::string topic_list(const std::string& title, const std::vector<help::Topic>& topics, bool markdown);

/// Of a command, or of "commands", "settings" or "edits"; empty for any other topic.
std::string reference(const std::string& topic, bool markdown);
/// Throws for a topic that has no such form.
Report reference_report(const std::string& topic);

}  // namespace gridwright::cli
