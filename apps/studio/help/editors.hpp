#pragma once

#include <functional>

#include "help/handbook.hpp"
#include "studio/help/page_view.hpp"

// The dialogs that change a user's tree. Each saves the change, and then calls back.
namespace gridwright::studio {

using TopicSaved = std::function<void(const std::string& name)>;

/// `parent` is where the topic goes unless the user says otherwise; empty for the top.
void ask_new_topic(QWidget* window, const help::Handbook& handbook, const std::string& parent, TopicSaved saved);
void ask_topic_changes(QWidget* window, const help::Handbook& handbook, const std::string& name, TopicSaved saved);
/// The text of a page beside how it will look. The file need not exist yet.
void edit_page(QWidget* window, const help::Handbook& handbook, const std::string& file, std::function<void()> saved);

/// The pictures that a page of this tree may show.
PageView::PictureSource pictures_for(const help::Handbook& handbook, const std::string& page);

}  // namespace gridwright::studio
