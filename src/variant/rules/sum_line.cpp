// A line divides into runs that each add up to the value. On a loop, a run may wrap around.
#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class SumLine final : public Constraint {
 public:
  SumLine(const Cells& line, int total, bool loop)
      : Constraint(line, loop ? Cost::steep : Cost::high),
        total_(total),
        starts_(loop ? total : 1),
        before_(line.size() + 1),
        kept_(line.size()) {}

  bool narrow(Board& board) const override {
    kept_.assign(kept_.size(), 0);
    for (int start = 0; start < starts_; ++start) follow(board, Sums{1} << start);
    for (std::size_t i = 0; i < kept_.size(); ++i) board.keep(cells()[i], kept_[i]);
    return true;
  }

 private:
  // Bit s says that the run so far may add up to s. A run that is complete counts as 0.
  using Sums = std::uint64_t;

  // Keeps the digits with which the line ends as far into a run as it starts.
  void follow(const Board& board, Sums start) const {
    const Sums partial = (Sums{1} << total_) - 1;
    before_[0] = start;
    for (std::size_t i = 0; i < kept_.size(); ++i) {
      Sums sums = 0;
      for (const int bit : bits_of(board[cells()[i]])) sums |= before_[i] << (bit + 1);
      before_[i + 1] = (sums & partial) | (sums >> total_ & 1);
      if (before_[i + 1] == 0) return;
    }
    Sums useful = before_.back() & start;
    for (std::size_t i = kept_.size(); useful != 0 && i-- > 0;) {
      const Sums after = useful | (useful & 1) << total_;
      useful = 0;
      for (const int bit : bits_of(board[cells()[i]])) {
        const Sums sums = after >> (bit + 1) & before_[i];
        kept_[i] |= sums != 0 ? Mask{1} << bit : 0;
        useful |= sums;
      }
    }
  }

  int total_;
  int starts_;
  // Room to work in.
  mutable std::vector<Sums> before_;
  mutable std::vector<Mask> kept_;
};

}  // namespace

void impose_sum_line(const Rule& rule, Model& model) {
  model.add<SumLine>(rule.cells, *rule.value, rule.kind == Rule::Kind::sum_loop);
}

}  // namespace nonet::variant
