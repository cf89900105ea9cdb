#include "stream/jobs/explain.hpp"

#include <fmt/format.h>

#include <nonet/explain.hpp>
#include <nonet/text.hpp>

#include "os/error.hpp"
#include "puzzle/diagnosis.hpp"
#include "stream/batches.hpp"
#include "stream/crew.hpp"
#include "stream/jobs/verdict.hpp"
#include "write/steps/json.hpp"
#include "write/steps/views.hpp"

namespace nonet::stream {
namespace {

// An explanation may be long, so a batch of them is kept small.
constexpr BatchSizes kExplainBatches = {1, 64};

class Explainer {
 public:
  Explainer(Session& session, const ExplainOptions& options)
      : format_(session.settings().format),
        colour_(session.colour()),
        options_(options),
        crew_(session.settings().threads, session.progress()) {}

  void answer(const Batch& batch, Report& report) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      if (format_ == Format::html) {
        if (batch.first_index() + i == 0) report.raw(formats::page_start());
        add_to_page(batch.file(), record, report);
      } else if (record.kind == Kind::puzzle) {
        write(record, report);
      } else {
        report.pass_through(record);
      }
      report.flush_if_large();
    }
  }

 private:
  Explanation steps_for(const Record& record) {
    return options_.nested ? crew_.explain(record.puzzle(), options_)
                           : explain(record.puzzle(), options_);
  }

  void write(const Record& record, Report& report) {
    const Explanation explanation = steps_for(record);
    if (explanation.verdict != Verdict::unique) {
      report_verdict(record, explanation.verdict, report);
    } else if (report.tabular()) {
      const std::string steps = formats::to_json(explanation.steps);
      report.row(record, "ok", {formats::Json{steps}});
    } else {
      report.block(formats::explanation_text(
          explanation, {format_ == Format::pretty, colour_, !options_.to_next_digit}));
    }
  }

  // A bare word has no place in a page, so a record that cannot be explained gets an entry too.
  void add_to_page(std::string_view file, const Record& record, Report& report) {
    const std::string label =
        fmt::format("{}{} {}{}{}", file == "-" ? "" : file, file == "-" ? "Line" : ", line",
                    record.line, record.source.empty() ? "" : ": ", record.source);
    if (record.kind != Kind::puzzle) {
      report.raise(record.kind == Kind::unreadable ? Status::error : Status::unmet);
      if (!record.problem.empty()) report.complain(record, record.problem);
      return report.raw(formats::page_entry(text::placeholder(record.kind), record.problem,
                                            Variant(0), {}, label));
    }
    const Explanation explanation = steps_for(record);
    if (explanation.verdict == Verdict::unique)
      return report.raw(formats::page_entry(explanation, label));
    report.raise(Status::unmet);
    if (report.complain_of_clash(record).empty()) {
      report.complain(record, "the puzzle does not have exactly one solution");
    }
    const std::string reason = teach::why(explanation.verdict, record.puzzle());
    report.raw(formats::page_entry(name(explanation.verdict), reason, Variant(Marks(*record.grid)),
                                   teach::cells_at_fault(explanation.verdict, record.puzzle()),
                                   label));
  }

  Format format_;
  bool colour_;
  ExplainOptions options_;
  Crew crew_;
};

}  // namespace

Status explain_puzzles(const Settings& settings, const ExplainOptions& options) {
  const bool page = settings.format == Format::html;
  if (page && settings.shard.parts > 1) {
    throw Error("--to html writes one whole page, so it cannot be used with --shard");
  }

  Session session(settings, {.columns = {"steps"}, .prints_blocks = true});
  Explainer explainer(session, options);
  const std::uint64_t puzzles =
      answer_batches(session, options.nested ? kSingleRecords : kExplainBatches,
                     std::bind_front(&Explainer::answer, &explainer));
  if (page && puzzles > 0) session.write(formats::page_end());
  return session.finish(puzzles);
}

}  // namespace nonet::stream
