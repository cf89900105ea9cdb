#include "stream/jobs/canon.hpp"

#include <algorithm>

#include <nonet/equivalent.hpp>

#include "os/error.hpp"
#include "os/files.hpp"
#include "stream/batches.hpp"
#include "stream/jobs/form_set.hpp"
#include "write/text/grid.hpp"

namespace nonet::stream {
namespace {

constexpr BatchSizes kCanonBatches = {64, 4096};

// Calls `use(record, form)` for each puzzle. If `in_order`, that is after all earlier batches.
void for_each_form(const Batch& batch, Report& report, bool in_order, auto use) {
  std::vector<Grid> forms(batch.size());
  canon(batch.grids(), forms);
  if (in_order) report.flush();
  for_each_puzzle(batch, report, [&](std::size_t i, const Record& record) {
    record.marks == nullptr ? use(record, forms[i])
                            : report.refuse(record, "pencil marks have no minlex form");
  });
}

void write_forms(const Batch& batch, Report& report) {
  for_each_form(batch, report, false,
                [&](const Record& record, const Grid& form) { report.grid(record, form); });
}

// A record that cannot be read might be the very one to exclude, so it stops the run.
FormSet read_excluded(const std::vector<std::string>& files, int threads) {
  Settings settings;
  settings.inputs = files;
  settings.output = os::kNullDevice;
  settings.threads = threads;
  FormSet excluded;
  const auto job = [&](const Batch& batch, Report& report) {
    for_each_form(batch, report, true,
                  [&](const Record&, const Grid& form) { excluded.insert(form); });
  };
  if (answer_all(settings, {}, kCanonBatches, job) == Status::error) {
    throw Error("--exclude needs every record of its files to be readable");
  }
  return excluded;
}

class Deduper {
 public:
  explicit Deduper(FormSet excluded) : excluded_(std::move(excluded)) {}

  void answer(const Batch& batch, Report& report) {
    if (report.format() == Format::automatic && !batch.header().empty()) copy_header(batch, report);
    for_each_form(batch, report, true, [&](const Record& record, const Grid& form) {
      if (excluded_.contains(form)) return report.tally("excluded", 1);
      if (!seen_.insert(form)) return report.tally("duplicates", 1);
      report.tally("kept", 1);
      keep(record, form, report);
    });
    if (report.format() == Format::automatic && batch.from_document() &&
        batch.file() != last_document_) {
      last_document_ = batch.file();
      report.complain(
          batch[0],
          "the records of this JSON document are written as JSON Lines, one on each line");
    }
  }

 private:
  // Files with the same header become one file under it.
  void copy_header(const Batch& batch, Report& report) {
    report.flush();
    if (batch.header() != header_) report.raw(batch.header());
    header_ = batch.header();
  }

  static void keep(const Record& record, const Grid& form, Report& report) {
    if (report.format() != Format::automatic) {
      return report.grid(record, report.tabular() ? form : *record.grid);
    }
    std::string_view text = record.text;
    if (text.ends_with('\n')) text.remove_suffix(1);
    text::spans_lines(record.layout) ? report.block(text) : report.line(text);
  }

  const FormSet excluded_;
  FormSet seen_;
  std::string header_;
  std::string last_document_;
};

bool names_standard_input(const std::vector<std::string>& files) {
  return std::ranges::count(files, "-") > 0;
}

}  // namespace

Status canon_puzzles(const Settings& settings, bool dedupe,
                     const std::vector<std::string>& exclude) {
  const Form form = {.columns = {"result"}, .prints_grids = true, .copies_records = dedupe};
  if (!dedupe) return answer_all(settings, form, kCanonBatches, write_forms);
  if (names_standard_input(exclude) &&
      (settings.inputs.empty() || names_standard_input(settings.inputs))) {
    throw Error("standard input cannot be both the puzzles and --exclude");
  }
  Deduper deduper(exclude.empty() ? FormSet() : read_excluded(exclude, settings.threads));
  return answer_all(settings, form, kCanonBatches, std::bind_front(&Deduper::answer, &deduper));
}

}  // namespace nonet::stream
