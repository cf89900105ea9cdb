#include "teach/judge/background.hpp"

#include "teach/judge/drivers.hpp"
#include "teach/judge/proofreading.hpp"

namespace nonet::judge {
namespace {

constexpr Wording kUsePyPy =
    "The cheapest cure is PyPy, which Baekjoon offers, and which often runs the same code several "
    "times faster."_msg;
constexpr Wording kTryPyPy = "To try it: nonet judge -- pypy3 FILE."_msg;
constexpr Wording kUseArrays =
    "If the search makes new lists, sets or strings, use arrays of numbers or booleans instead."_msg;

Message cure_for(std::string_view language, Form form, Venue venue) {
  constexpr Wording kOptimised = "It was built with -O2 already."_msg;
  if (language == "C") return kOptimised;
  if (language == "C++") {
    return kOptimised +
           "If the search copies a vector, or uses a set or a map, use one plain array instead."_msg;
  }
  // LeetCode and GeeksforGeeks have no PyPy.
  if (language != "Python" || form != Form::program) return kUseArrays;
  return venue == Venue::page ? kUsePyPy : kUsePyPy + kTryPyPy;
}

Message misfit_of(const Submission& submission, bool meant_as_function) {
  const Outline& outline = submission.outline();
  if (outline.form != Form::program || (outline.reads && outline.starts)) return {};
  if (meant_as_function) {
    return "LeetCode calls a function named solveSudoku, and this code has none. Check the "
           "spelling, and which letters are capitals."_msg;
  }
  if (!outline.reads) {
    return "It reads no input, and has no function named solveSudoku. The judge knows two forms: a "
           "program that reads the puzzle from standard input and prints the answer, as on "
           "Baekjoon; and a function solveSudoku that fills the board that it is passed, as on "
           "LeetCode or GeeksforGeeks."_msg;
  }
  return submission.language().name == "Python"
             ? "It defines functions, but never calls one. Add the call at the end."_msg
             : "It has no function named main, which is where a program starts."_msg;
}

}  // namespace

Background background_of(const Submission& submission, Venue venue, Form meant) {
  const Outline& outline = submission.outline();
  const std::string_view language = submission.language().name;
  const bool meant_as_function = !outline.reads && (meant != Form::program || outline.has_solution);
  Background background = {.venue = venue,
                           .language = language,
                           .cure = cure_for(language, outline.form, venue),
                           .keeps_tables = outline.keeps_tables,
                           .misfit = misfit_of(submission, meant_as_function)};
  background.cannot_start = !background.misfit.empty() && (meant_as_function || !outline.starts);
  // A check of the syntax may let it through: Node.js takes Python's "import" for its own.
  background.other_language = other_language(submission.language(), submission.code(), venue);
  if (outline.form != Form::program) {
    background.signature =
        "The judge cannot call its solveSudoku. LeetCode declares it as: {signature}"_msg.with(
            {{"signature", driver_for(language)->signature}});
  }
  return background;
}

Background background_of(std::string_view runtime) {
  if (runtime.empty()) {
    return {.cure =
                "First make sure that it is built with optimisation, such as -O2, as on an "
                "online judge: that alone is often several times faster."_msg};
  }
  if (runtime == "python" || runtime == "uv") return {.cure = kUsePyPy + kTryPyPy};
  // A shell may be running anything.
  if (!runtime.ends_with("sh")) return {.cure = kUseArrays};
  return {.cure = "The cheapest cures: build C or C++ with -O2, and run Python on PyPy."_msg};
}

}  // namespace nonet::judge
