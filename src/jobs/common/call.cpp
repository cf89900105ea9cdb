#include "jobs/common/call.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/json.hpp"
#include "puzzle/plain_line.hpp"
#include "read/input_reader.hpp"
#include "write/report.hpp"
#include "write/text/grid.hpp"

namespace nonet::jobs {
namespace {

// As the command would be given it.
std::string argument_for(const Option& option, const Json& value) {
  const auto parts = elements_of(value);
  const auto end = [&](int i) { return parts[i].is_null() ? "" : text_of(parts[i]); };
  if (option.type == Option::Type::range && parts.size() == 2) {
    return (parts[0].is_null() && parts[1].is_null() ? "0" : end(0)) + ".." + end(1);
  }
  if (option.type != Option::Type::list || !value.is_array()) return text_of(value);
  std::string words;
  for (const Json& part : parts) words += (words.empty() ? "" : ",") + text_of(part);
  return words;
}

// One puzzle, or a list of them. Each is a string, or else any JSON that the reader takes.
std::vector<std::string> texts_in(const Json& puzzles) {
  if (!puzzles.is_array()) return puzzles.is_null() ? std::vector<std::string>() : std::vector{text_of(puzzles)};
  std::vector<std::string> texts;
  for (const Json& puzzle : puzzles) texts.push_back(text_of(puzzle));
  return texts;
}

// A grid is answered in the symbols of its puzzle, such as 0 to F, with one for each cell.
Notation one_line_like(const Item& item) {
  if (item.is_brief()) return {};
  const Notation& asked = item.record().notation;
  if (asked.alphabet == Alphabet::numbers) return {};
  return {.alphabet = asked.alphabet, .lower_case = asked.lower_case};
}

}  // namespace

std::string snake_case(std::string_view name) {
  std::string spelt(name);
  std::ranges::replace(spelt, '-', '_');
  return spelt;
}

std::string camel_case(std::string_view name) {
  std::string spelt(name);
  for (std::size_t dash = 0; (dash = spelt.find('-')) != spelt.npos;) {
    spelt.erase(dash, 1)[dash] &= ~' ';
  }
  return spelt;
}

void Rows::restart(const write::Form& form, bool brief) {
  names_ = {"index", "puzzle", "status"};
  names_.insert(names_.end(), form.columns.begin(), form.columns.end());
  names_.insert(names_.end(), {"reason", "verdict", "message", "warning", "exit_status"});
  brief_ = brief;
  text.clear();
}

void Rows::add(const Item& item, const Result& result) {
  using write::optional_text;
  using write::Value;
  status = std::max(status, result.outcome);
  line_.clear();
  if (brief_ && warning_.empty() && result.outcome == Status::ok && result.reason.empty()) {
    if (const auto* cells = std::get_if<write::Cells>(&result.shown)) {
      write::append_grid(line_, cells->digits, one_line_like(item));
    } else if (const auto* pencil = std::get_if<write::Pencil>(&result.shown)) {
      write::append_marks(line_, pencil->candidates, one_line_like(item));
    } else if (result.words && item.is_brief()) {
      line_ = result.words({});
    }
  }
  if (!line_.empty() && !contains(line_, "\n")) return text.append_line(line_);
  std::vector<Value> values = {item.index(), write::puzzle_in(item, result), result.status};
  values.insert(values.end(), result.values);
  values.resize(names_.size() - 5);
  const auto outcome = static_cast<std::uint64_t>(result.outcome);
  values.insert(values.end(), {optional_text(result.reason),
                               optional_text(result.verdict ? name(*result.verdict) : ""),
                               optional_text(result.message), optional_text(warning_),
                               outcome == 0 ? Value() : outcome});
  line_.clear();
  write::append_json_row(line_, names_, values);
  text.append(line_);
  warning_.clear();
}

void Rows::add_word(const Item& item, std::string_view word) {
  brief_ && warning_.empty() ? text.append_line(word) : add(item, {word});
}

char* Rows::room_for_lines(const Batch& batch) {
  return brief_ && batch.all_on_lines() ? text.room(batch.size() * (kCells + 1)) : nullptr;
}

Call::Call(std::string_view job, std::string_view options, Options::Spell spell, Host& host)
    : options_(spell), type_(job_named(job)) {
  if (type_ == nullptr) {
    std::vector<std::string_view> names;
    for (const JobType* type : job_types()) names.push_back(type->name);
    fault_ = "job " + takes("one of " + listed(names), job);
    return;
  }
  job_ = type_->make();
  job_->open(*type_, options_, host);
  fault_ = set_options(options);
}

Fault Call::set_options(std::string_view json) {
  const Json given = json.empty() ? Json::object() : parse_json(json).value_or(Json());
  if (!given.is_object()) return "the options must be an object";
  std::vector<std::pair<const Option*, const Json*>> inputs;
  for (const auto& [name, value] : members_of(given)) {
    const auto spelling = [&](const Option& option) { return options_.spell(option.name); };
    const auto option = std::ranges::find(options_.all(), name, spelling);
    if (option == options_.all().end()) {
      std::string names;
      for (const Option& known : options_.all()) names += ", " + spelling(known);
      return fmt::format("there is no option {}; there are {}", name, names.substr(2));
    }
    if (value.is_null() || value == false || value == Json::array()) continue;
    if (option->type == Option::Type::flag && value != true) {
      return name + ' ' + takes("true or false", text_of(value));
    }
    if (option->reader != nullptr) inputs.emplace_back(&*option, &value);
    if (Fault fault = options_.set(*option, argument_for(*option, value))) return fault;
  }
  if (Fault fault = job_->start()) return fault;
  reading_ = job_->reading();
  for (const auto& [option, puzzles] : inputs) {
    Batch batch;
    for (const std::string& text : texts_in(*puzzles)) add_puzzle(text, batch);
    const write::Document unseen({}, {}, {});
    write::Report report;
    report.restart(unseen);
    option->reader->answer(batch, report);
    if (report.status == Status::error) return options_.spell(option->name) + report.messages[0];
  }
  return {};
}

void Call::add_puzzle(std::string_view text, Batch& batch) const {
  const bool as_it_is = reading_.syntax.side == 9 && reading_.rules.empty() && !reading_.columns &&
                        !reading_.keep_text && !reading_.keep_fields;
  if (Grid grid; as_it_is && text.size() == kCells && read_plain_line(&text.front(), grid)) {
    return batch.add(std::span(&grid, 1));
  }
  Record record = read::read_one(text, reading_);
  if (!record.is_puzzle()) {
    const std::string column = record.column == 0 ? "" : fmt::format(", column {}", record.column);
    record.fail(fmt::format("line {}{}: {}", record.line, column, record.fault()));
  }
  record.line = batch.first_index() + batch.size() + 1;
  batch.add(std::move(record));
}

void Call::run(std::span<const std::string_view> puzzles, Results& results,
               const std::function<void()>& use, std::uint64_t first_index) const {
  const Plan& plan = job_->plan();
  const std::uint64_t total = reads() ? puzzles.size() : plan.length;
  results.flush = use;
  Batch batch;
  for (std::uint64_t done = 0; done < total && !results.ends_run; done += batch.size()) {
    batch.restart("puzzle", first_index + plan.first + done);
    const std::size_t size = std::min<std::uint64_t>(plan.sizes.most, total - done);
    if (!reads()) batch.add(std::vector<Grid>(size));
    while (batch.size() < size && !batch.heavy()) add_puzzle(puzzles[done + batch.size()], batch);
    job_->answer(batch, results);
    use();
  }
}

Printed Call::print(std::span<const std::string_view> puzzles) const {
  Printed printed;
  write::Document document(job_->wishes(), job_->plan().form,
                           [&](std::string_view text) { printed.text += text; });
  if (!puzzles.empty()) document.keep_columns(read::read_one(puzzles[0], reading_).fields);
  write::Report report;
  report.restart(document);
  run(puzzles, report, [&] {
    if (!document.add(report) && !std::exchange(report.ends_run, true)) {
      report.messages.emplace_back(write::kTooManyCards);
      report.status = Status::error;
    }
    printed.status = std::max(printed.status, report.status);
    for (const std::string& message : report.messages) {
      if (printed.messages.size() < write::kMostMessages) printed.messages.push_back(message);
    }
    report.restart(document);
  });
  document.finish();
  return printed;
}

std::string answer_request(std::string_view request, Options::Spell spell, Host& host) {
  const Json asked = parse_json(request).value_or(Json());
  const auto error = [](const std::string& why) { return written({{"error", why}}); };
  if (!asked.is_object()) return error("a request is a JSON object");
  for (const auto& [key, value] : members_of(asked)) {
    if (!is_among(key, {"job", "puzzles", "options"}))
      return error("a request has job, puzzles and options, but no " + key);
  }
  const Json& options = member(asked, "options");
  const Call call(string_of(member(asked, "job")), options.is_null() ? "" : written(options), spell,
                  host);
  if (call.fault()) return error(*call.fault());
  const std::vector<std::string> texts = texts_in(member(asked, "puzzles"));
  if (!call.reads() && !texts.empty()) return error("this job takes no puzzles");
  const Words puzzles(texts.begin(), texts.end());
  if (call.job().wishes().format != Format::automatic) {
    const Printed printed = call.print(puzzles);
    return written({{"exit_status", static_cast<int>(printed.status)},
                    {"text", printed.text},
                    {"messages", printed.messages}});
  }
  Rows rows;
  rows.restart(call.job().plan().form, /*brief=*/false);
  call.run(puzzles, rows, [] {});
  std::string list(trim(rows.text.view(), kLineBreaks));
  std::ranges::replace(list, '\n', ',');
  return fmt::format(R"({{"exit_status":{},"results":[{}]}})", static_cast<int>(rows.status), list);
}

}  // namespace nonet::jobs
