#pragma once

#include <span>

#include "help/handbook.hpp"
#include "jobs/job.hpp"

// The pages that are written from the program's own tables, for a terminal or as Markdown.
namespace gridwright::jobs {

/// Every command and topic.
std::string overview(const Jobs& commands, std::span<const help::Handbook> handbooks, bool markdown);
std::string topic_list(const std::string& title, const std::vector<help::Topic>& topics, bool markdown);

/// Of a command, or of "commands", "settings" or "edits"; empty for any other topic.
std::string reference(const Jobs& commands, const std::string& topic, bool markdown);
/// Throws for a topic that has no such form.
Json reference_report(const Jobs& commands, const std::string& topic);

}  // namespace gridwright::jobs
