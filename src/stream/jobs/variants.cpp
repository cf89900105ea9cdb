#include "stream/jobs/variants.hpp"

#include <algorithm>

#include "read/texts.hpp"
#include "stream/jobs/variant_answer.hpp"
#include "variant/diagnosis.hpp"
#include "variant/mask.hpp"

namespace nonet::stream {
namespace {

void write_smallest(const VariantAnswer& answer) {
  const auto found = solve(answer.puzzle, answer.budget);
  if (!found) return answer.write_gave_up();
  if (found->digits.empty()) return answer.write_no_solution();
  answer.write_solution(found->digits);
  if (found->verdict != Verdict::unique) answer.mention_passed_over();
}

void write_any(const VariantAnswer& answer) {
  const auto found = solve_any(answer.puzzle, answer.budget);
  if (!found) return answer.write_gave_up();
  if (found->empty()) return answer.write_no_solution();
  answer.write_solution(*found);
  if (answer.record.variant->passed_over.empty()) return;
  if (check(answer.puzzle, answer.budget) == Verdict::multiple) answer.mention_passed_over();
}

void write_all(const VariantAnswer& answer, std::uint64_t limit) {
  std::uint64_t found = 0;
  const auto write = [&](const Variant::Digits& solution) {
    answer.write_solution(solution);
    answer.report.flush_if_large();
    return ++found != limit;
  };
  const bool finished = for_each_solution(answer.puzzle, write, answer.budget);
  answer.report.tally("solutions", found);
  if (!finished) return answer.write_gave_up();
  if (found == 0) answer.write_no_solution();
  if (found > 1) answer.mention_passed_over();
}

void write_possible(const VariantAnswer& answer) {
  const auto found = possible(answer.puzzle, answer.budget);
  if (!found) return answer.write_gave_up();
  if (found->front() == 0) return answer.write_no_solution();
  answer.write_possible(*found);
  if (std::ranges::any_of(*found, variant::several)) answer.mention_passed_over();
}

// Empty if the answer that came with the puzzle is right, or if there is none.
std::string fault_of_answer(const Record& record, Report& report) {
  const formats::Posed& posed = *record.variant;
  if (!posed.answer.empty()) return variant::why_wrong(posed.answer, posed.puzzle);
  report.complain(record, "there is no answer to check");
  report.raise(Status::unmet);
  return {};
}

}  // namespace

void solve_variant(const SolveOptions& options, const Record& record, Report& report) {
  const VariantAnswer answer(record, report);
  if (options.possible) return write_possible(answer);
  if (options.all) return write_all(answer, options.limit);
  options.any ? write_any(answer) : write_smallest(answer);
}

void count_variant(std::uint64_t limit, const Record& record, Report& report) {
  const VariantAnswer answer(record, report);
  const auto found = count(answer.puzzle, limit, answer.budget);
  if (!found) return answer.write_gave_up();
  const std::string clash = found->solutions == 0 ? variant::describe_clash(answer.puzzle) : "";
  if (!clash.empty()) report.complain(record, clash);
  if (found->solutions != 1) answer.mention_passed_over();
  if (report.tabular())
    return report.row(record, "ok", {found->solutions, found->limit_reached}, clash);
  report.line(std::to_string(found->solutions) + (found->limit_reached ? "+" : ""));
}

void check_variant(const CheckOptions& options, const Record& record, Report& report) {
  const VariantAnswer answer(record, report);
  const auto verdict = check(answer.puzzle, answer.budget);
  if (!verdict) return answer.write_gave_up();
  std::string_view word = name(*verdict);
  const bool solvable = verdict == Verdict::unique || verdict == Verdict::multiple;
  std::string reason = options.answers && solvable ? fault_of_answer(record, report) : "";
  if (!reason.empty()) {
    word = "wrong-answer";
  } else if (verdict == Verdict::unique) {
    return report.word(record, word);
  } else if (options.why || verdict == Verdict::clash) {
    reason = variant::why(*verdict, answer.puzzle, answer.budget);
  }
  if (word == "wrong-answer" || verdict == Verdict::clash) report.complain(record, reason);
  if (verdict != Verdict::unique) answer.mention_passed_over();
  report.raise(Status::unmet);
  if (options.why && !report.tabular()) return report.line(std::string(word) + ": " + reason);
  report.word(record, word, reason);
}

void convert_variant(const Record& record, Report& report) {
  VariantAnswer(record, report).write_puzzle();
}

}  // namespace nonet::stream
