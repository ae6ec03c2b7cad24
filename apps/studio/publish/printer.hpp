#pragma once

#include "studio/publish/page_preview.hpp"

class QPagedPaintDevice;

// A job's last step, done in the background behind a dialog that can cancel it. `done` gets a line to show the user.
namespace gridwright::studio {

using Finished = std::function<void(const QString& news)>;

/// Asks for the printer first.
void print_pages(QWidget* parent, const SharedJob& job, const Finished& done);
/// Asks for the file first. `suggestion` is its name or path, and `inputs` are the files that the pages come from.
void save_pages(QWidget* parent, const SharedJob& job, const QString& suggestion,
                const std::vector<std::string>& inputs, const Finished& done);

/// Paints the pages at these places in the job's order, as vectors and at their true size, or smaller where the
/// device's paper is. Any thread may call it. Throws if the device fails.
void paint_pages(const PrintJob& job, const std::vector<std::size_t>& places, QPagedPaintDevice& device);

}  // namespace gridwright::studio
