// Writing the answer to one puzzle of another size or with other rules, in any format.
#pragma once

#include <string_view>

#include "read/json/fpuzzles.hpp"
#include "stream/report.hpp"

namespace nonet::stream {

class VariantAnswer {
 public:
  // The record must be of that kind.
  VariantAnswer(const Record& asked, Report& to);
  VariantAnswer(const VariantAnswer&) = delete;
  ~VariantAnswer();

  // The puzzle itself. With `rules_known`, its rules may be left for --rules to state.
  void write_puzzle(bool rules_known = false) const;
  void write_solution(const Variant::Digits& solution) const;
  void write_possible(const Variant::Candidates& possible) const;
  void write_no_solution() const;
  void write_gave_up() const;

  // For a puzzle that has not one solution: says what in its file may be the cause.
  void mention_passed_over() const;

  const Record& record;
  Report& report;
  const Variant& puzzle;
  const Budget budget;  // It shows progress too.

 private:
  bool watch(std::uint64_t guesses);
  // Returns false if the format is plain text.
  [[nodiscard]] bool write_rich(formats::Findings findings) const;
  void write_text(std::string_view text) const;

  const formats::Posed& posed_;
  std::uint64_t guesses_ = 0;
};

}  // namespace nonet::stream
