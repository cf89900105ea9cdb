// Glushkov's construction: each digit or class in the pattern is a state, entered by reading it.
#include "variant/rules/regex.hpp"

#include <algorithm>
#include <charconv>

#include "base/characters.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {
namespace {

class RegexCompiler {
 public:
  RegexCompiler(std::string_view pattern, int size) : rest_(pattern), size_(size) {}

  Compiled compile() {
    if (rest_.size() > kMostSteps) fail(kTooLarge);
    const Piece whole = alternatives(0);
    if (!rest_.empty()) fail("has a ) that closes nothing");
    connect({0}, whole.first);
    result_.machine.starts = {0};
    result_.machine.accepting = whole.last;
    if (whole.may_be_empty) result_.machine.accepting.push_back(0);
    return std::move(result_);
  }

 private:
  static constexpr std::size_t kMostSteps = 4000;
  static constexpr std::size_t kMostMoves = 100'000;
  static constexpr int kDeepest = 32;
  static constexpr const char* kTooLarge =
      "is too large: written out it has over 4,000 symbols, or 100,000 moves";

  // The states with which a part of the pattern may begin and end.
  struct Piece {
    std::vector<int> first = {};
    std::vector<int> last = {};
    bool may_be_empty = true;
  };
  struct Times {
    int least = 1;
    int most = 1;  // -1 is no limit.
  };

  [[nodiscard]] bool failed() const { return !result_.fault.empty(); }
  void fail(const char* why) {
    if (!failed()) result_.fault = why;
    rest_ = {};
  }

  static void append(std::vector<int>& states, const std::vector<int>& more) {
    states.insert(states.end(), more.begin(), more.end());
  }

  void connect(const std::vector<int>& sources, const std::vector<int>& targets) {
    std::vector<Automaton::Move>& moves = result_.machine.moves;
    if (moves.size() + sources.size() * targets.size() > kMostMoves) return fail(kTooLarge);
    for (const int from : sources) {
      for (const int to : targets) moves.push_back({from, to, entered_by_[to]});
    }
  }

  void extend(Piece& piece, Piece next) {
    connect(piece.last, next.first);
    if (piece.may_be_empty) append(piece.first, next.first);
    if (next.may_be_empty) append(next.last, piece.last);
    piece.last = std::move(next.last);
    piece.may_be_empty &= next.may_be_empty;
  }

  Piece alternatives(int depth) {
    if (depth > kDeepest) fail("has brackets more than 32 deep");
    Piece all = {.may_be_empty = false};
    do {
      Piece one;
      while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') extend(one, repeated(depth));
      append(all.first, one.first);
      append(all.last, one.last);
      all.may_be_empty |= one.may_be_empty;
    } while (eat(rest_, "|"));
    return all;
  }

  // Each copy needs states of its own, so the text is read again for it.
  Piece repeated(int depth) {
    const std::string_view start = rest_;
    Piece copy = atom(depth);
    const Times times = quantifier();
    const std::string_view end = rest_;
    const int copies = times.most < 0 ? std::max(times.least, 1) : times.most;
    Piece all;
    for (int i = 0; i < copies && !failed(); ++i) {
      if (i > 0) {
        rest_ = start;
        copy = atom(depth);
      }
      if (times.most < 0 && i == copies - 1) connect(copy.last, copy.first);
      copy.may_be_empty |= i >= times.least;
      extend(all, copy);
    }
    if (!failed()) rest_ = end;
    return all;
  }

  Times quantifier() {
    if (eat(rest_, "*")) return {0, -1};
    if (eat(rest_, "+")) return {1, -1};
    if (eat(rest_, "?")) return {0, 1};
    if (!eat(rest_, "{")) return {};
    Times times;
    times.least = times.most = number();
    if (eat(rest_, ",")) times.most = number();
    const bool in_order = times.least >= 0 && (times.most < 0 || times.most >= times.least);
    if (!eat(rest_, "}") || !in_order) fail("has a count that is not like {2}, {2,} or {2,4}");
    return times;
  }

  // -1 if there is none.
  int number() {
    int found = -1;
    if (rest_.empty() || !is_digit(rest_[0])) return found;
    const char* const end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), found).ptr;
    rest_.remove_prefix(end - rest_.data());
    if (found < 0) fail(kTooLarge);
    return found;
  }

  Piece atom(int depth) {
    if (++steps_ > kMostSteps) fail(kTooLarge);
    if (eat(rest_, "(")) {
      Piece inner = alternatives(depth + 1);
      if (!eat(rest_, ")")) fail("has a ( that is not closed");
      return inner;
    }
    const int state = static_cast<int>(entered_by_.size());
    entered_by_.push_back(eat(rest_, ".") ? up_to(size_) : eat(rest_, "[") ? set() : only(digit()));
    return {{state}, {state}, false};
  }

  Mask set() {
    const bool negated = eat(rest_, "^");
    Mask digits = 0;
    do {
      if (rest_.empty()) fail("has a [ that is not closed");
      const int low = digit();
      const int high = eat(rest_, "-") ? digit() : low;
      if (high < low) fail("has a range that runs backwards");
      digits |= up_to(high) & ~up_to(low - 1);
    } while (!failed() && !eat(rest_, "]"));
    return negated ? up_to(size_) & ~digits : digits;
  }

  int digit() {
    const char c = rest_.empty() ? '0' : rest_[0];
    const int found = is_digit(c) ? c - '0' : is_letter(c) ? (c | ' ') - 'a' + 10 : 0;
    if (found < 1 || found > size_) {
      fail("has something else where a digit of the grid should be");
      return 1;
    }
    rest_.remove_prefix(1);
    return found;
  }

  std::string_view rest_;
  int size_;
  std::size_t steps_ = 0;
  std::vector<Mask> entered_by_ = {0};  // For each state. The first is the start.
  Compiled result_;
};

}  // namespace

Compiled compile_regex(std::string_view pattern, int size) {
  return RegexCompiler(pattern, size).compile();
}

}  // namespace nonet::variant
