// The names that the steps of one record are written with.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzle/record.hpp"
#include "variant/reason/words/names.hpp"

namespace nonet::write {

using reason::Names;

// How each digit is written, or nothing if that is as usual.
std::vector<std::string> symbols_in(const Record& record);

class Legend {
 public:
  // The record must outlive it.
  explicit Legend(const Record& record);

  [[nodiscard]] const Names& names() const;
  // Puts the words of steps into the record's own alphabet.
  void reword(std::span<Step> steps, const VariantPosition& start) const;

 private:
  // Classic puzzles share theirs.
  std::optional<reason::Rulebook> book_;
  std::optional<Names> names_;
  bool has_own_symbols_ = false;
};

// Steps, and the position that they lead from.
struct Story {
  const Names& names;
  const VariantPosition& start;
  std::span<const Step> steps;
};

}  // namespace nonet::write
