// A puzzle of any size or rules, as an input posed it.
#pragma once

#include <cstdint>
#include <string>

#include <nonet/variant.hpp>

#include "variant/plain/notation.hpp"

namespace nonet::variant {

struct Posed {
  enum class Form : std::uint8_t { plain, labelled, fpuzzles, link };

  Variant puzzle = Variant(0);
  Form form = Form::plain;  // `labelled` is plain text with a jigsaw's regions.
  Notation notation = {};
  Variant::Digits answer = {};  // The solution that came with it, if any.

  // These are for f-puzzles alone.
  std::string json = {};       // As it came, with its title and drawings.
  std::size_t json_rules = 0;  // How many of the rules are in `json`. Others were added.
  std::string title = {};
  std::string passed_over = {};  // What may state a rule, but only to a person.
};

}  // namespace nonet::variant
