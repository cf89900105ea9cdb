// Puzzles of other sizes and with other rules.
#include "call.hpp"
#include "read/formats/fpuzzles_link.hpp"
#include "read/question.hpp"
#include "read/texts.hpp"
#include "variant/rules/rules.hpp"
#include "write/page/backdrop_json.hpp"
#include "write/picture/card.hpp"

namespace nonet::js {
namespace {

using formats::Posed;
using formats::Response;

formats::Asking asking_of(const Call& call) {
  const auto show = [](std::uint64_t guesses) {
    report_progress(guesses);
    return true;
  };
  formats::Asking asking = {.reading = {.size = static_cast<int>(call.whole("size"))},
                            .budget = {call.whole("budget"), show},
                            .limit = call.whole("limit", kDefaultCountLimit)};
  if (call.has("rules")) asking.reading.rules = call.options["rules"];
  return asking;
}

Reply ask_variant(const Call& call) {
  const auto question = static_cast<formats::Question>(call.whole("question"));
  const Response response = formats::ask(question, call.input, asking_of(call));
  if (response.status == Response::Status::refused) return refuse(response.text);
  return reply({{"gaveUp", response.status == Response::Status::gave_up},
                {"text", response.text},
                {"note", response.note}});
}

Reply generate_variants(const Call& call) {
  const formats::Asking asking = asking_of(call);
  VariantRecipe recipe = {.start = Variant(), .seed = call.whole("seed")};
  if (call.has("symmetry")) recipe.symmetry = *named(call.word("symmetry"), Symmetry::diagonal);
  if (const auto fault = formats::make_recipe(asking.reading, recipe)) return refuse(*fault);
  Json lines = Json::array();
  for (std::uint64_t i = 0; i < call.whole("n"); ++i) {
    const Response made = formats::generate_line(recipe, call.whole("start") + i,
                                                 call.is("solved", true), {asking.budget.guesses});
    if (made.status != Response::Status::ok) return refuse(made.text);
    lines.push_back(made.text);
    report_progress(i + 1);
  }
  return reply(lines);
}

// With no size stated, plain text has the largest at which it reads as one puzzle.
Reply open_variant(const Call& call) {
  constexpr int kSmallest = 4;
  Posed posed;
  if (formats::is_link_or_fpuzzles(call.input)) {
    if (const auto fault = formats::read_one_variant(call.input, {}, posed)) return refuse(*fault);
  } else {
    int size = Variant::kLargest;
    while (size >= kSmallest && formats::read_one_variant(call.input, {.size = size}, posed))
      --size;
    if (size < kSmallest) return reply(nullptr);
  }
  const bool classic = posed.puzzle.size == 9 && formats::is_plain(posed.puzzle);
  if (classic && posed.form == Posed::Form::plain) return reply(nullptr);
  return reply({{"size", posed.puzzle.size},
                {"rules", variant::rule_list(posed.puzzle)},
                {"title", posed.title},
                {"passedOver", posed.passed_over},
                {"link", formats::pack_link(formats::write_fpuzzles(posed))},
                {"classic", classic ? Json(formats::variant_line({posed.puzzle})) : Json()}});
}

// The option "found" is an answer of `solve` or of `possible`.
Reply draw_variant(const Call& call) {
  Posed posed;
  if (const auto fault = formats::read_one_variant(call.input, asking_of(call).reading, posed)) {
    return refuse(*fault);
  }
  if (!call.has("found")) return reply(write::inline_svg({posed.puzzle}));
  const Parsed<Variant> found = parse_variant(call.word("found"), posed.puzzle.size);
  if (!found) return refuse(found.error->message);
  return reply(write::inline_svg({.puzzle = posed.puzzle, .found = found.puzzle.candidates}));
}

Reply describe_backdrop(const Call& call) {
  Posed posed;
  if (const auto fault = formats::read_one_variant(call.input, asking_of(call).reading, posed)) {
    return refuse(*fault);
  }
  return {write::backdrop_json(posed.puzzle)};
}

const Exports kVariants = {
    {"backdrop", describe_backdrop},         {"askVariant", ask_variant},
    {"generateVariants", generate_variants}, {"openVariant", open_variant},
    {"drawVariant", draw_variant},
};

}  // namespace
}  // namespace nonet::js
