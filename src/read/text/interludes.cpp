#include "read/text/interludes.hpp"

#include <utility>

namespace nonet::read {
namespace {

using Level = Doubt::Level;

// More than a few dates and versions have, and fewer than the givens of a puzzle as triples.
constexpr std::size_t kMuchData = 24;

std::string complaint(const Doubt& doubt, const Options& options) {
  Record stand_in = {.puzzle = Variant()};
  apply(doubt, options, stand_in);
  return stand_in.problem;
}

void note_data_beside(Record& record) {
  if (record.is_puzzle() && record.setting.passed_over.empty())
    record.setting.passed_over = "the lines of data beside it";
}

// Such as "r1c1 < r1c2" and "15 = 1,2,3".
bool is_formula(std::string_view line, const Syntax& syntax) {
  return line.find_first_of("<>=") != line.npos && data_in(line) > 2 && !syntax.has_prose(line);
}

}  // namespace

bool Interludes::is_news(std::string_view line) const {
  return doubt_about(line, Place::own_line) || !mention_.empty() ||
         is_formula(line, options_.syntax) || data_ + data_in(line) >= kMuchData;
}

std::optional<std::string> Interludes::read_title(std::string_view line, Record* last,
                                                  bool adjoins) {
  const Doubt doubt = doubt_about(line, Place::own_line);
  const std::size_t data = data_in(line);
  const bool reported = data_ >= kMuchData;
  data_ = data == 0 && options_.syntax.has_prose(line) ? 0 : data_ + data;
  if (doubt.level == Level::code) data_ = kMuchData;
  // A code that is all of its line may be a puzzle. Other lines of data make one record together.
  const bool alone = doubt.culprit == trim(line) && !trim(line).starts_with('<');
  if (data_ >= kMuchData && (alone || !reported)) {
    if (last != nullptr) note_data_beside(*last);
    if (doubt.level == Level::code) return complaint(doubt, options_);
    return "these lines could be a puzzle or its rules, but in no known layout; write a row or a "
           "puzzle on each line";
  }
  if (doubt.level == Level::code) return {};
  if (last != nullptr && is_formula(line, options_.syntax)) note_data_beside(*last);
  if (contains(lower_case(line), "classic")) mention_.clear();
  if (!doubt) return {};
  // In YAML, a dash starts the next record.
  const bool goes_on_from_last =
      doubt.is_key && adjoins && last != nullptr && !trim(line).starts_with('-');
  if (goes_on_from_last) {
    apply(doubt, options_, *last);
    return {};
  }
  mention_ = doubt.culprit;
  mention_is_last_ = true;
  if (doubt.level == Level::statement) statement_ = doubt.culprit;
  return {};
}

void Interludes::read_comment(std::string_view line) {
  const Doubt doubt = doubt_about(line, Place::own_line);
  if (doubt && doubt.level != Level::code) mention_ = doubt.culprit;
}

void Interludes::apply_to(Record& record) {
  if (std::exchange(after_data_, false)) note_data_beside(record);
  if (!record.is_puzzle()) {
    after_data_ = data_ >= kMuchData;
    return;
  }
  data_ = 0;
  mention_is_last_ = false;
  if (!statement_.empty())
    apply({Level::statement, std::exchange(statement_, {})}, options_, record);
  if (!mention_.empty()) apply({Level::mention, mention_}, options_, record);
}

std::optional<std::string> Interludes::finish(Record* last) {
  const std::string word = std::exchange(statement_, {});
  if (std::exchange(mention_is_last_, false) && last != nullptr && !mention_.empty())
    apply({Level::mention, mention_}, options_, *last);
  if (word.empty()) return {};
  if (last != nullptr) {
    apply({Level::statement, word}, options_, *last);
    return {};
  }
  const std::string why = complaint({Level::statement, word}, options_);
  return why.empty() ? std::nullopt : std::optional(why);
}

}  // namespace nonet::read
