// The extension module nonet._core, which nonet/_core.pyi describes. It trusts the package around
// it for the shapes of arrays.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "jobs/common/call.hpp"
#include "puzzles.hpp"
#include "python_crew.hpp"
#include "results.hpp"
#include "stream/reader.hpp"
#include "write/fpuzzles.hpp"
#include "write/report.hpp"
#include "write/text/grid.hpp"

namespace nonet::python {
namespace {

// Bytes that are not UTF-8, as a file's may be, are kept as os.fsdecode keeps them.
nb::object str_of(std::string_view text) {
  return nb::steal(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogateescape"));
}

template <class Number>
std::span<Number> span_of(nb::handle array) {
  if (array.is_none()) return {};
  const auto numbers = nb::cast<nb::ndarray<Number, nb::c_contig, nb::device::cpu>>(array, false);
  return {numbers.data(), numbers.size()};
}

// One run of a job.
class Run {
 public:
  Run(std::string_view job, std::string_view options, int threads, nb::handle puzzles,
      nb::handle answers, bool strict)
      : call_(job, options, jobs::snake_case, crew_), puzzles_(puzzles), strict_(strict) {
    if (const jobs::Fault& fault = call_.fault()) throw std::invalid_argument(*fault);
    if (!call_.reads() && puzzles_.size() > 0) throw nb::value_error("this job takes no puzzles");
    if (!answers.is_none()) answers_.emplace(answers);
    crew_.set_threads(threads);
    const read::Options reading = call_.job().reading();
    all_classic_ = reading.rules.empty() && reading.syntax.side == 9 && puzzles_.are_short();
    takes_grids_ = all_classic_ && !reading.columns && !reading.keep_text && !reading.keep_fields;
  }

  void into_rows(bool brief) {
    answer<jobs::Rows>([&](auto& rows) { rows.restart(plan().form, brief); },
                       [&](auto& parcel) { text_ += parcel.out.text.view(); });
  }

  void into_arrays(const Arrays::Places& places) {
    answer<Arrays>([&](auto& arrays) { arrays.restart(places); }, [](auto&) {});
  }

  void into_text() {
    write::Document document(call_.job().wishes(), plan().form,
                             [&](std::string_view piece) { text_ += piece; });
    if (Batch first; puzzles_.size() > 0) {
      add_puzzles(first, 1);
      document.keep_columns(Item(first, 0).record().fields);
    }
    answer<write::Report>([&](auto& report) { report.restart(document); },
                          [&](auto& parcel) {
                            if (document.add(parcel.out)) return;
                            throw std::invalid_argument(std::string(write::kTooManyCards));
                          });
    crew_.work_here([&] { document.finish(); });
  }

  [[nodiscard]] nb::tuple outcome() const {
    nb::list notices;
    for (const auto& [index, kind, message] : notices_) {
      notices.append(nb::make_tuple(index, static_cast<int>(kind), str_of(message)));
    }
    return nb::make_tuple(str_of(text_), notices);
  }

 private:
  [[nodiscard]] const jobs::Plan& plan() const { return call_.job().plan(); }

  template <class Base>
  void answer(auto restart, auto take) {
    using Out = Noticing<Base>;
    stream::Route<Out> route = {
        .fill = [&](stream::Parcel<Out>& parcel, std::size_t most) { return fill(parcel, most); },
        .restart = restart,
        .deliver =
            [&](stream::Parcel<Out>& parcel, bool /*whole*/) {
              take(parcel);
              for (Notice& notice : parcel.out.take_notices()) {
                if (strict_ && notice.kind != Notice::Kind::warning) crew_.stop();
                notices_.push_back(std::move(notice));
              }
            }};
    if (!call_.reads()) {
      route.fill = stream::blank_records<Out>(plan().first, plan().first + plan().length);
    }
    const std::uint64_t total = call_.reads() ? puzzles_.size() : plan().length;
    const bool one_batch = total <= (all_classic_ || !call_.reads() ? plan().sizes.least : 1);
    const auto work = [&] { crew_.run(call_.job(), route); };
    one_batch ? crew_.work_here(work) : crew_.work_aside(work);
  }

  // Other puzzles end a batch early, so only classic ones can be left to the thread that answers.
  bool fill(auto& parcel, std::size_t most) {
    const std::size_t size = std::min(most, puzzles_.size() - next_);
    parcel.batch.restart("puzzle", next_);
    if (all_classic_) {
      parcel.finish_reading = [this, &parcel, size] { add_puzzles(parcel.batch, size); };
    } else {
      add_puzzles(parcel.batch, size);
    }
    next_ += all_classic_ ? size : parcel.batch.size();
    parcel.more_waiting = next_ < puzzles_.size();
    return size > 0;
  }

  bool add_grids(Batch& batch, std::size_t size) const {
    std::vector<Grid> room;
    std::vector<Grid> room_for_answers;
    const auto grids = puzzles_.grids(batch.first_index(), size, room);
    std::span<const Grid> answers;
    if (answers_) answers = answers_->grids(batch.first_index(), size, room_for_answers);
    if (grids.empty() || (answers_ && answers.empty())) return false;
    batch.add(grids, answers);
    return true;
  }

  void add_puzzles(Batch& batch, std::size_t size) const {
    if (takes_grids_ && add_grids(batch, size)) return;
    std::string room;
    std::string room_for_answer;
    while (batch.size() < size && (all_classic_ || !batch.heavy())) {
      const std::size_t i = batch.first_index() + batch.size();
      const auto [text, fault] = puzzles_.text(i, room);
      if (!fault.empty()) {
        batch.add(Record{.line = i + 1, .kind = Kind::unreadable, .problem = fault});
      } else if (answers_) {
        call_.add_puzzle(text, batch, answers_->text(i, room_for_answer).text);
      } else {
        call_.add_puzzle(text, batch);
      }
    }
  }

  PythonCrew crew_;
  const jobs::Call call_;
  const Puzzles puzzles_;
  std::optional<Puzzles> answers_;
  const bool strict_;
  bool all_classic_ = false;
  bool takes_grids_ = false;
  std::size_t next_ = 0;
  std::string text_;
  std::vector<Notice> notices_;
};

nb::tuple run(std::string_view job, std::string_view options, int threads, nb::handle puzzles,
              nb::handle answers, bool strict, nb::handle into) {
  Run run(job, options, threads, puzzles, answers, strict);
  if (nb::isinstance<nb::tuple>(into)) {
    run.into_arrays({span_of<std::uint8_t>(into[0]), span_of<std::uint64_t>(into[1]),
                     span_of<std::uint8_t>(into[2]), nb::cast<std::size_t>(into[3])});
  } else if (const auto form = nb::cast<std::string_view>(into); form == "text") {
    run.into_text();
  } else {
    run.into_rows(form == "lines");
  }
  return run.outcome();
}

// One line that gives the same puzzle, in a call with the same size.
std::string line_for(const Item& item, int side) {
  std::string line;
  if (item.is_brief()) {
    write::append_grid(line, item.grid().cells);
    return line;
  }
  const Record& record = item.record();
  const bool cells_say_all =
      record.puzzle.size == side && is_plain(record.puzzle) && record.setting.passed_over.empty();
  return cells_say_all ? write::cells_of(record.puzzle) : write::fpuzzles_of(record);
}

nb::list read_file(const nb::bytes& path, std::string_view options, bool strict) {
  PythonCrew crew;
  const jobs::Call call("convert", options, jobs::snake_case, crew);
  if (const jobs::Fault& fault = call.fault()) throw std::invalid_argument(*fault);
  const read::Options reading = call.job().reading();
  stream::Reader reader({std::string(path.c_str(), path.size())}, {}, reading);
  std::vector<std::pair<std::string, Fields>> records;
  const auto take = [&](const Item& item) {
    const bool good = item.is_brief() || item.record().is_puzzle();
    if (!good && strict) {
      throw std::invalid_argument(item.file() + ':' + std::to_string(item.line()) + ": " +
                                  item.record().fault());
    }
    records.emplace_back(good ? line_for(item, static_cast<int>(reading.syntax.side)) : "",
                         reading.keep_fields ? item.record().fields : Fields());
  };
  const auto read_all = [&] {
    for (Batch batch; reader.read(batch, jobs::kSearchBatches.least);) {
      for (std::size_t i = 0; i < batch.size(); ++i) take(Item(batch, i));
      if (!batch.failure.empty()) throw std::invalid_argument(batch.file() + ": " + batch.failure);
    }
  };
  crew.work_aside(read_all, [&] { reader.cancel(); });

  nb::list all;
  for (const auto& [line, fields] : records) {
    const nb::object puzzle = line.empty() ? nb::none() : str_of(line);
    if (!reading.keep_fields) {
      all.append(puzzle);
      continue;
    }
    nb::list columns;
    for (const Field& field : fields) {
      columns.append(nb::make_tuple(str_of(field.name), str_of(field.value), field.is_json));
    }
    all.append(nb::make_tuple(puzzle, columns));
  }
  return all;
}

void define(nb::module_& core) {
  core.attr("VERSION") = NONET_VERSION;
  core.attr("DEFAULT_LIMIT") = kDefaultCountLimit;
  core.attr("VERDICTS") = nb::make_tuple(nb::none(), name(Verdict::none), name(Verdict::unique),
                                         name(Verdict::multiple), name(Verdict::clash));
  core.def("run", run, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
           nb::arg());
  core.def("read", read_file);
}

}  // namespace
}  // namespace nonet::python

NB_MODULE(_core, core) { nonet::python::define(core); }
