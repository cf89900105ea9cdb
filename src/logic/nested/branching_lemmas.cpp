// All the multiple or dynamic forcing chains of a board, from a table of sizes: a row for each
// candidate that is taken to hold, and a column for each node.

#include <array>
#include <memory>

#include "logic/chains/reach.hpp"
#include "logic/nested/lemma.hpp"
#include "logic/nested/sizes.hpp"

namespace nonet::logic {
namespace {

template <int kWords, bool kDynamic>
class BranchingLister {
 public:
  explicit BranchingLister(const Web& web)
      : web_(web),
        sizer_(web),
        best_(web),
        outcomes_(web.capacity()),
        table_(std::make_unique_for_overwrite<std::uint16_t[]>((web.capacity() + 1) * row_size())) {
  }

  void try_candidate(Id id) {
    const Outcome& if_on = follow(id);
    if (if_on.clash != 0) best_.offer({if_on.clash, Form::contradiction, off(id)});
    const auto is_pair = [this](int group) { return web_.members(group).size() == 2; };
    if (std::ranges::none_of(web_.groups(id), is_pair)) return;

    const int spare = web_.capacity();
    const Outcome if_off = follow(off(id), spare);
    if (if_off.clash != 0) best_.offer({if_off.clash, Form::contradiction, on(id)});
    if (is_pair(web_.groups(id)[0])) return;
    try_cases(if_on, std::array{row(id), row(spare)}, Form::either_way, id);
  }

  void try_group(std::uint16_t group) {
    const IdList<9>& members = web_.members(group);
    std::array<const std::uint16_t*, 9> rows{};
    for (int i = 0; i < members.size(); ++i) {
      follow(members[i]);
      rows[i] = row(members[i]);
    }
    try_cases(follow(members[0]), std::span(rows).first(members.size()), form_of(group), group);
  }

  [[nodiscard]] LemmaList list() const {
    LemmaList list;
    for (const Argument& argument : best_.in_order()) {
      const Technique multiple =
          argument.form == Form::cell ? Technique::cell_chains : Technique::region_chains;
      list.add(web_, {kDynamic ? Technique::dynamic_chains : multiple, argument});
    }
    return list;
  }

 private:
  using Outcome = typename Sizer<kWords>::Outcome;

  // After the sizes, a row has the nodes that were reached.
  [[nodiscard]] int row_size() const { return 3 * web_.capacity(); }
  [[nodiscard]] const std::uint16_t* row(int index) const { return &table_[index * row_size()]; }

  Outcome follow(Node assumption, int index) {
    std::uint16_t* const sizes = &table_[index * row_size()];
    return sizer_.template follow<kDynamic>(assumption, sizes, sizes + 2 * web_.capacity());
  }

  const Outcome& follow(Id id) {
    if (outcomes_[id].nodes.empty()) outcomes_[id] = follow(on(id), id);
    return outcomes_[id];
  }

  void try_cases(const Outcome& first, std::span<const std::uint16_t* const> rows, Form form,
                 std::uint16_t subject) {
    // Few nodes pass the test on three rows, which so can be predicted.
    const std::uint16_t* const a = rows[0];
    const std::uint16_t* const b = rows[1];
    const std::uint16_t* const c = rows.size() > 2 ? rows[2] : kZeros.data();
    for (const Node node : first.nodes) {
      int size = a[node] + b[node] + c[node];
      if (size > std::min<int>(best_.size(node), kUnreached - 1)) continue;
      for (std::size_t i = 3; i < rows.size(); ++i) size += rows[i][node];
      if (size < kUnreached) best_.offer({size, form, node, subject});
    }
  }

  static constexpr std::array<std::uint16_t, 2 * 64 * kWords> kZeros{};

  const Web& web_;
  Sizer<kWords> sizer_;
  BestArguments best_;
  std::vector<Outcome> outcomes_;
  std::unique_ptr<std::uint16_t[]> table_;
};

constexpr int kUsualWords = 4;
constexpr int kMostWords = (kMostCandidates + 63) / 64;

// Two cases alone would make a forcing chain, and there is none.
template <int kWords>
LemmaList list_multiple(const Web& web) {
  Reach reach(web, Links::mixed);
  reach.grow_to(kMostCandidates);
  std::vector<Sketch> eliminated(web.capacity());
  for (const Id id : web.ids()) eliminated[id] = reach.if_on(id);

  BranchingLister<kWords, false> lister(web);
  for_each_group(web, 3, [&](std::uint16_t group) {
    Sketch by_all = web.sketch();
    for (const Id id : web.members(group)) by_all &= eliminated[id];
    if (by_all.any()) lister.try_group(group);
  });
  return lister.list();
}

template <int kWords>
LemmaList list_dynamic(const Web& web) {
  BranchingLister<kWords, true> lister(web);
  for (const Id id : web.ids()) lister.try_candidate(id);
  for_each_group(web, 2, [&](std::uint16_t group) { lister.try_group(group); });
  return lister.list();
}

}  // namespace

LemmaList list_multiple_lemmas(const Board& board) {
  const Web web(board);
  return web.capacity() <= 64 * kUsualWords ? list_multiple<kUsualWords>(web)
                                            : list_multiple<kMostWords>(web);
}

LemmaList list_dynamic_lemmas(const Board& board) {
  const Web web(board);
  return web.capacity() <= 64 * kUsualWords ? list_dynamic<kUsualWords>(web)
                                            : list_dynamic<kMostWords>(web);
}

}  // namespace nonet::logic
