#include "publish/print_job.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "layout/anonymous.hpp"
#include "layout/document_layout.hpp"
#include "layout/interruptible_measurer.hpp"
#include "layout/preflight.hpp"
#include "publish/print.hpp"

namespace gridwright {
namespace {

/// Says so if a grid's numbers or clues had to be too small to read.
Diagnostics notes_on(const layout::Page& page) {
  constexpr double kLegible = 4;
  double largest = 0;
  for (const layout::PageShape& shape : page.shapes) {
    const auto* text = std::get_if<layout::Text>(&shape);
    if (text && (text->role == layout::TextRole::Number || text->role == layout::TextRole::CellClue)) {
      largest = std::max(largest, text->size);
    }
  }
  if (largest == 0 || largest >= kLegible) return {};
  return {
      {{}, fmt::format("the type in the grid is only {:.1f} pt; larger paper, such as A3, gives it room", largest)}};
}

/// Adds all but the pages themselves.
void finish(PrintJob& job, const Document& document, layout::Measurer& measurer) {
  const bool anonymous = document.settings.print.manuscript.anonymous;
  const Metadata metadata = anonymous ? layout::without_author(document).puzzle.metadata : document.puzzle.metadata;
  job.info = pdf_info(metadata.title, metadata.author);
  std::ranges::move(drawing_losses(job.pages, measurer), std::back_inserter(job.losses));
  job.notes = notes_on(job.pages[0]);
}

std::size_t copies_of(const Document& document) { return std::max(document.settings.print.copies, 1); }

}  // namespace

Diagnostics drawing_losses(std::span<const layout::Page> pages, layout::Measurer& measurer) {
  Diagnostics losses;
  for (const layout::Fault& fault : layout::drawing_faults(pages, measurer)) losses.push_back({{}, fault.message});
  return losses;
}

PrintJob print_job_for(const Document& document) {
  layout::InterruptibleMeasurer measurer(shared_renderer());
  layout::LaidOut laid_out = layout::lay_out_document(document, measurer);
  PrintJob job{.pages = std::move(laid_out.pages), .losses = std::move(laid_out.warnings)};
  const std::size_t pages = job.pages.size(), copies = copies_of(document);
  for (std::size_t i = 0; i < pages * copies; ++i)
    job.order.push_back(document.settings.print.collate ? i % pages : i / copies);
  finish(job, document, measurer);
  return job;
}

PrintJob class_set_job(std::span<const Document> versions) {
  if (versions.empty()) throw Error("a class set needs at least one puzzle");
  layout::InterruptibleMeasurer measurer(shared_renderer());
  PrintJob job;
  std::vector<layout::Page> keys;
  for (Document version : versions) {
    version.settings.print.sheets = {"worksheet"};
    layout::LaidOut whole = layout::lay_out_document(version, measurer);
    version.settings.print.worksheet.key = false;
    const auto first_key = whole.pages.begin() + std::ssize(layout::lay_out_document(version, measurer).pages);
    std::move(whole.pages.begin(), first_key, std::back_inserter(job.pages));
    std::move(first_key, whole.pages.end(), std::back_inserter(keys));
    if (job.losses.empty()) job.losses = std::move(whole.warnings);
  }
  const std::size_t sheets = job.pages.size();
  for (std::size_t i = 0; i < sheets * copies_of(versions[0]); ++i) job.order.push_back(i % sheets);
  for (layout::Page& key : keys) {
    job.order.push_back(job.pages.size());
    job.pages.push_back(std::move(key));
  }
  finish(job, versions[0], measurer);
  return job;
}

PrintJob joined_job(std::span<const Document> documents) {
  const auto is_worksheet = [](const Document& one) {
    return one.settings.print.sheets == std::vector<std::string>{"worksheet"};
  };
  if (std::ranges::all_of(documents, is_worksheet)) return class_set_job(documents);
  PrintJob job = print_job_for(documents[0]);
  for (const Document& document : documents.subspan(1)) {
    PrintJob next = print_job_for(document);
    for (const std::size_t page : next.order) job.order.push_back(job.pages.size() + page);
    std::ranges::move(next.pages, std::back_inserter(job.pages));
    if (job.losses.empty()) job.losses = std::move(next.losses);
  }
  return job;
}

Bytes to_pdf(const PrintJob& job) {
  const std::unique_ptr<PdfWriter> pdf = shared_renderer().start_pdf(job.info);
  for (const std::size_t page : job.order) {
    interruption_point();
    pdf->add_page(job.pages[page]);
  }
  return pdf->finish();
}

}  // namespace gridwright
