// The minlex form of each puzzle, or the first record of each class.
#include <nonet/equivalent.hpp>

#include "base/lines.hpp"
#include "jobs/common/form_set.hpp"
#include "jobs/common/job.hpp"

namespace nonet::jobs {
namespace {

std::string why_no_form(const Variant& puzzle) {
  if (has_pencil_marks(puzzle)) return "pencil marks have no minlex form";
  return "canon takes only sides 4, 6 and 9 with no further rules, not " + kind_of(puzzle);
}

class Forms : public Job {
 protected:
  std::vector<Format> declare(Options&) override { return grid_formats(); }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"result"}, .prints_grids = true};
    plan.sizes = {64, 4096};
    return {};
  }

  // Calls `use(item, form)` for each puzzle. If `in_order`, that is after all earlier batches.
  void for_each_form(const Batch& batch, Results& results, bool in_order, auto use) const {
    std::vector<Grid> forms(batch.size());
    canon(batch.grids(), forms);
    if (in_order) results.flush();
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (item.is_classic() && !item.has_marks()) return use(item, forms[item.place()].cells);
      const Variant& puzzle = item.record().puzzle;
      if (const auto form = canon(puzzle)) return use(item, *form);
      refuse(item, why_no_form(puzzle), results);
    });
  }
};

// Gathers the forms of the puzzles to exclude.
class Excluded : public Forms {
 public:
  void answer(const Batch& batch, Results& results) override {
    for_each_form(batch, results, true,
                  [&](const Item&, FormSet::Form form) { forms.insert(form); });
  }

  FormSet forms;
};

class Canon : public Forms {
  std::vector<Format> declare(Options& options) override {
    options.flag("dedupe", dedupe_,
                 "Copy the first record of each class, and drop its equivalents");
    options
        .add("exclude", Option::Type::puzzles, "FILE",
             "Also drop the equivalents of the puzzles in FILE", [](auto) { return Fault(); })
        .reader = &excluded_;
    options.needs("exclude", "dedupe");
    return Forms::declare(options);
  }

  Fault prepare(Plan& plan) override {
    plan.copies_records = dedupe_;
    if (dedupe_) plan.why_no_shards = "excludes --dedupe, which must see every record";
    if (Fault fault = excluded_.start_beside(*this)) return fault;
    return Forms::prepare(plan);
  }

  void answer(const Batch& batch, Results& results) override {
    if (!dedupe_) {
      return for_each_form(batch, results, false, [&](const Item& item, FormSet::Form form) {
        results.add(item, {.values = {write::Cells{form}}, .shown = write::Cells{form}});
      });
    }
    const bool copies = wishes_.format == Format::automatic;
    if (copies && !batch.header.empty()) copy_header(batch, results);
    for_each_form(batch, results, true, [&](const Item& item, FormSet::Form form) {
      if (excluded_.forms.contains(form)) return results.tally("excluded", 1);
      if (!seen_.insert(form)) return results.tally("duplicates", 1);
      results.tally("kept", 1);
      keep(item, form, copies, results);
    });
    if (copies && batch.from_document &&
        std::exchange(last_document_, batch.file()) != batch.file()) {
      results.warn(Item(batch, 0),
                   "the records of this JSON document are written as JSON Lines, one on each line");
    }
  }

  // Files with the same header become one file under it.
  void copy_header(const Batch& batch, Results& results) {
    results.flush();
    if (batch.header != header_) results.copy(batch.header);
    header_ = batch.header;
  }

  static void keep(const Item& item, FormSet::Form form, bool copies, Results& results) {
    const auto text = [&](write::Look look) {
      const std::string& own = item.record().text;
      const std::string lines = look.on_terminal ? without_controls(own) : own;
      return lines.substr(0, lines.size() - (lines.ends_with('\n') ? 1 : 0));
    };
    results.add(item, {.values = {write::Cells{form}},
                       .shown = write::puzzle_of(item),
                       .words = copies ? text : std::function<std::string(write::Look)>()});
  }

  bool dedupe_ = false;
  Excluded excluded_;
  FormSet seen_;
  std::string header_;
  std::string last_document_;
};

}  // namespace

extern const JobType kCanonJob = {
    "canon", 7, "Print the minlex form of each puzzle, or drop equivalent puzzles", make<Canon>};

}  // namespace nonet::jobs
