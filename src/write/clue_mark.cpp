#include "write/clue_mark.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nonet::write {

ClueMark mark_of(const Rule& rule) {
  using enum Rule::Kind;
  using Form = ClueMark::Form;
  const std::string value = rule.value ? std::to_string(*rule.value) : "";
  const std::string digits = fmt::to_string(fmt::join(rule.more, ""));
  const auto line = [&](std::string_view colour) {
    ClueMark mark = {Form::line, "", colour, rule.cells};
    if (rule.kind == sum_loop) mark.cells.push_back(rule.cells[0]);
    return mark;
  };
  const auto labelled = [&](Form form, const std::string& label) {
    return ClueMark{form, label, {}, rule.cells};
  };
  switch (rule.kind) {
    case sequence: return line("#d9b38c");
    case sum_line:
    case sum_loop: return line("#bfc78a");
    case group_line: return line("#f5b5b5");
    case value_indexer:
    case pairs:
    case all_pairs:
    case automaton:
    case regex: return line("#b4c0cc");
    case lunchbox: return labelled(Form::cage, 'L' + value);
    case rellik_cage: return labelled(Form::cage, 'R' + value);
    case equality_cage: return labelled(Form::cage, "=");
    case look_and_say: return labelled(Form::cage, '#' + digits);
    case sum: return rule.more.empty() ? labelled(Form::cage, 'S' + value) : ClueMark();
    case counting_circles: return labelled(Form::circles, "");
    case one_of: return labelled(Form::digits, to_line({rule.more.begin(), rule.more.end()}));
    case hidden_skyscraper: return labelled(Form::outside, 'H' + value);
    case numbered_room: return labelled(Form::outside, 'N' + value);
    case full_rank:
    case tied_rank: return labelled(Form::outside, '#' + value);
    default: return {};
  }
}

}  // namespace nonet::write
