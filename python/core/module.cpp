// The extension module nonet._core. It trusts the package around it for the shapes of arrays, and
// writes its answers to buffers that the package makes. nonet/_core.pyi lists what it has.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstring>
#include <stdexcept>

#include <nonet/nonet.hpp>

#include "write/steps/hint_views.hpp"
#include "write/steps/json.hpp"
#include "write/steps/rating_fields.hpp"
#include "read/read_game.hpp"
#include "read/json/fpuzzles.hpp"
#include "logic/players/practice.hpp"
#include "os/cores.hpp"
#include "stream/count.hpp"
#include "stream/crew.hpp"
#include "stream/reader.hpp"
#include "stream/series.hpp"
#include "puzzle/diagnosis.hpp"
#include "variants.hpp"
#include "work.hpp"

namespace nonet::python {
namespace {

template <class Item>
using Output = nb::ndarray<Item, nb::c_contig, nb::device::cpu>;
using Bytes = Output<std::uint8_t>;
using Bounds = std::pair<int, int>;

// How many puzzles a thread takes at once.
constexpr std::size_t kSearchStretch = 4096;
constexpr std::size_t kCountStretch = 256;
constexpr std::size_t kFormStretch = 256;
constexpr std::size_t kRateStretch = 4;

void store(const Grid& grid, const Bytes& grids, std::size_t i) {
  std::memcpy(grids.data() + i * kCells, &grid, kCells);
}

std::string text_of(const Marks& puzzle) {
  return has_pencil_marks(puzzle) ? to_string(puzzle) : to_string(puzzle.singles());
}

Marks puzzle_at(const Puzzles& puzzles, std::size_t i) {
  std::vector<Grid> scratch;
  return puzzles.marks().empty() ? Marks(puzzles.grids(i, 1, scratch)[0]) : puzzles.marks()[i];
}

void solve_all(const Puzzles& puzzles, int threads, const Bytes& grids, const Bytes& verdicts) {
  answer_all<Solution>(
      puzzles, kSearchStretch, threads, [](auto... arguments) { return solve(arguments...); },
      [&](std::size_t i, const Solution& solution) {
        store(solution.grid, grids, i);
        verdicts.data()[i] = static_cast<std::uint8_t>(solution.verdict);
      });
}

void check_all(const Puzzles& puzzles, int threads, const Bytes& verdicts) {
  answer_all<Verdict>(
      puzzles, kSearchStretch, threads, [](auto... arguments) { return check(arguments...); },
      [&](std::size_t i, Verdict verdict) {
        verdicts.data()[i] = static_cast<std::uint8_t>(verdict);
      });
}

void count_all(const Puzzles& puzzles, std::uint64_t limit, int threads,
               const Output<std::uint64_t>& output) {
  const stream::TwoPhaseCount phases = {limit, threads};
  const auto is_large = std::bind_front(&stream::TwoPhaseCount::is_large, phases);
  const std::span counts(output.data(), puzzles.size());
  answer_all<Count>(
      puzzles, kCountStretch, threads,
      [&](auto... arguments) { return count(arguments..., phases.first_limit()); },
      [&](std::size_t i, Count result) { counts[i] = result.solutions; });
  if (std::ranges::none_of(counts, is_large)) return;
  run_interruptibly([&](const Stop& stop) {
    const auto go_on = [&](std::uint64_t) { return !stop; };
    for (std::size_t i = 0; i < counts.size() && !stop; ++i) {
      if (is_large(counts[i])) counts[i] = phases.finish(puzzle_at(puzzles, i), go_on).solutions;
    }
  });
}

struct ToPython {
  nb::object operator()(std::string_view text) const { return nb::cast(text); }
  nb::object operator()(bool truth) const { return nb::cast(truth); }
  nb::object operator()(Difficulty difficulty) const { return nb::cast(difficulty.tenths / 10.0); }
  nb::object operator()(formats::Counts counts) const {
    nb::dict steps;
    for (std::size_t i = 0; i < kTechniques; ++i) {
      if (const int n = counts.rating->counts[i]) steps[nb::cast(name(Technique(i)))] = n;
    }
    return steps;
  }
  nb::object operator()(const auto&) const { return nb::none(); }
};

nb::list fields_of(const Rating& rating) {
  nb::list fields;
  fields.append(name(rating.verdict));
  if (rating.verdict != Verdict::unique) return fields;
  for (const auto& value : formats::fields_of(rating)) fields.append(std::visit(ToPython(), value));
  return fields;
}

// Nested chains may take seconds, so Ctrl-C is looked for within a puzzle.
void run_nested(int threads, const std::function<void(stream::Crew&, const Stop&)>& work) {
  run_interruptibly([&](const Stop& stop) {
    stream::Crew crew(threads, [&](std::uint64_t) { return !stop; });
    work(crew, stop);
  });
}

nb::list rate_all(const Puzzles& puzzles, int threads, bool nested) {
  std::vector<Rating> ratings(puzzles.size());
  if (nested) {
    run_nested(threads, [&](stream::Crew& crew, const Stop& stop) {
      share_out<Rating>(puzzles.size(), 1, threads, stop, [&](Stretch<Rating>& one) {
        ratings[one.first] = crew.rate(puzzle_at(puzzles, one.first));
      });
    });
  } else {
    answer_all<Rating>(
        puzzles, kRateStretch, threads, [](auto... arguments) { return rate(arguments...); },
        [&](std::size_t i, const Rating& rating) { ratings[i] = rating; });
  }
  nb::list fields;
  for (const Rating& rating : ratings) fields.append(python::fields_of(rating));
  return fields;
}

std::string explain_first(const Puzzles& puzzles, bool only_hint, int style, bool nested,
                          int threads) {
  const Marks puzzle = puzzle_at(puzzles, 0);
  const ExplainOptions options = {.style = static_cast<Style>(style), .to_next_digit = only_hint};
  Explanation explanation;
  if (nested) {
    run_nested(threads, [&](stream::Crew& crew, const auto&) {
      explanation = crew.explain(puzzle, options);
    });
  }
  const nb::gil_scoped_release released;
  if (!nested) explanation = explain(puzzle, options);
  if (explanation.verdict == Verdict::unique) return formats::to_json(explanation.steps);
  throw std::invalid_argument("only a puzzle with one solution is explained; the verdict is " +
                              std::string(name(explanation.verdict)));
}

std::string hint_for(std::string_view position, int level, int style) {
  const nb::gil_scoped_release released;
  const auto [game, error] = formats::read_game(position);
  if (error)
    throw std::invalid_argument("line " + std::to_string(error->line) + ": " + error->message);
  const Hint found = hint(game, static_cast<Style>(style));
  return formats::hint_json(found, level, teach::why(found.verdict, game.puzzle));
}

void canon_all(const Puzzles& puzzles, int threads, const Bytes& forms) {
  if (!puzzles.marks().empty()) throw std::invalid_argument("pencil marks have no minlex form");
  answer_all<Grid>(
      puzzles, kFormStretch, threads, [](auto... arguments) { return canon(arguments...); },
      [&](std::size_t i, const Grid& form) { store(form, forms, i); });
}

void shuffle_grids(const Puzzles& puzzles, std::uint64_t seed, int threads, const Bytes& results) {
  for_each_stretch<Grid>(puzzles, kSearchStretch, threads, [&](Stretch<Grid>& stretch) {
    std::size_t i = stretch.first;
    for (const Grid& grid : puzzles.grids(i, stretch.results.size(), stretch.scratch)) {
      store(shuffle(grid, seed, i), results, i);
      ++i;
    }
  });
}

std::string shuffle_text(const Puzzles& puzzles, std::uint64_t seed, std::size_t i) {
  return text_of(shuffle(puzzle_at(puzzles, i), seed, i));
}

Recipe make_recipe(std::uint64_t seed, int symmetry, Bounds givens, std::optional<Bounds> rating,
                   std::uint64_t attempts, std::optional<std::string_view> technique) {
  Recipe recipe = {.seed = seed,
                   .symmetry = static_cast<Symmetry>(symmetry),
                   .givens = {givens.first, givens.second},
                   .attempts = attempts};
  if (rating) recipe.rating = Range{rating->first, rating->second};
  if (technique) {
    const auto known = logic::technique_named(*technique);
    if (!known)
      throw std::invalid_argument("technique is one of " + logic::technique_names() + ", not '" +
                                  std::string(*technique) + "'");
    recipe.technique = *known;
  }
  if (const auto why = why_impossible(recipe)) throw std::invalid_argument(std::string(*why));
  return recipe;
}

void generate_all(const Recipe& recipe, bool solved, std::uint64_t start, int threads,
                  const Bytes& grids) {
  const stream::Series series = {recipe, solved, start, grids.size() / kCells};
  const auto take = [&](std::uint64_t index, std::span<const Generated> results) {
    for (const Generated& result : results) store(result.puzzle, grids, index++ - start);
    return nullptr;
  };
  run_interruptibly([&](const Stop& stop) {
    const auto go_on = [&](std::size_t, std::uint64_t) { return !stop; };
    const std::uint64_t made = stream::make_series(series, threads, take, go_on);
    if (made == series.length) return;
    throw std::runtime_error("gave up on puzzle " + std::to_string(start + made) + " after " +
                             std::to_string(recipe.attempts) +
                             " candidates; ask for less, or raise effort");
  });
}

void minimize_all(const Puzzles& puzzles, std::optional<std::uint64_t> seed, int threads,
                  const Bytes& results) {
  if (!puzzles.marks().empty()) throw std::invalid_argument("minimize would lose pencil marks");
  for_each_stretch<Minimized>(puzzles, kFormStretch, threads, [&](Stretch<Minimized>& stretch) {
    std::size_t i = stretch.first;
    minimize(puzzles.grids(i, stretch.results.size(), stretch.scratch), stretch.results, seed, i);
    for (const Minimized& result : stretch.results) store(result.puzzle, results, i++);
  });
}

// `words(i)` for each puzzle.
std::vector<std::string> words_for_each(const Puzzles& puzzles, int threads, auto words) {
  std::vector<std::string> all(puzzles.size());
  for_each_stretch<Grid>(puzzles, kFormStretch, threads, [&](const Stretch<Grid>& stretch) {
    for (std::size_t i = stretch.first; i < stretch.first + stretch.results.size(); ++i)
      all[i] = words(i);
  });
  return all;
}

std::vector<std::string> reasons_for(const Puzzles& puzzles, int threads) {
  return words_for_each(puzzles, threads, [&](std::size_t i) {
    const Marks puzzle = puzzle_at(puzzles, i);
    return teach::why(check(puzzle), puzzle);
  });
}

std::vector<std::string> faults_of(const Puzzles& puzzles, const Puzzles& answers, int threads) {
  return words_for_each(puzzles, threads, [&](std::size_t i) {
    return teach::why_wrong(puzzle_at(answers, i).singles(), puzzle_at(puzzles, i));
  });
}

// Up to `most` solutions of the first puzzle, in order: those that are greater than `last`.
std::vector<std::string> solutions_after(const Puzzles& puzzles, std::optional<std::string> last,
                                         std::size_t most) {
  const nb::gil_scoped_release released;
  std::vector<std::string> found;
  const auto visit = [&](const Grid& solution) {
    found.push_back(to_string(solution));
    return found.size() < most;
  };
  const Marks puzzle = puzzle_at(puzzles, 0);
  if (!last) for_each_solution(puzzle, visit);
  // A greater solution agrees with `last` up to some cell, and has a greater digit there.
  Marks greater = last ? parse(*last).puzzle : Grid();
  for (int cell = kCells - 1; last && cell >= 0 && found.size() < most; --cell) {
    greater[cell] = puzzle[cell] - DigitSet::from_bits(2 * greater[cell].bits() - 1);
    if (!greater[cell].empty()) for_each_solution(greater, visit);
    greater[cell] = puzzle[cell];
  }
  return found;
}

std::optional<std::string> text_of(const Record& record, const std::string& file,
                                   bool strict) {
  if (record.kind == Kind::puzzle) {
    return record.marks != nullptr ? to_string(*record.marks) : to_string(*record.grid);
  }
  if (record.kind == Kind::variant) return formats::write_fpuzzles(*record.variant);
  if (!strict) return std::nullopt;
  const std::string why = record.problem.empty()
                              ? '"' + std::string(placeholder(record.kind)) + "\" is no puzzle"
                              : std::string(record.problem);
  throw std::invalid_argument(file + ':' + std::to_string(record.line) + ": " + why);
}

// Each column's name and value, as bytes since they need not be UTF-8, and whether that is JSON.
nb::list list_of(const Fields& fields) {
  const auto bytes = [](const std::string& text) { return nb::bytes(text.data(), text.size()); };
  nb::list list;
  for (const Field& field : fields) {
    list.append(nb::make_tuple(bytes(field.name), bytes(field.value), field.is_json));
  }
  return list;
}

nb::tuple read_file(const nb::bytes& path, bool strict, const std::optional<std::string>& columns,
                    bool keep_columns) {
  const auto choice = columns ? text::ColumnChoice::parse(*columns) : text::ColumnChoice();
  if (!choice) throw std::invalid_argument("columns takes one or two names, or numbers from 1");
  stream::Reader reader({std::string(path.c_str(), path.size())}, {},
                        {.columns = *choice,
                         .keep_fields = keep_columns,
                         .variants = {.take = text::VariantOptions::Take::variants}});
  std::vector<std::optional<std::string>> texts;
  std::vector<Fields> rows;
  run_interruptibly(
      [&](const Stop& stop) {
        for (Batch batch; !stop && reader.read(batch, kSearchStretch);) {
          for (std::size_t i = 0; i < batch.size(); ++i) {
            texts.push_back(text_of(batch[i], batch.file(), strict));
            if (keep_columns) rows.push_back(*batch[i].fields);
          }
          if (!batch.failure().empty())
            throw std::invalid_argument(batch.file() + ": " + batch.failure());
        }
      },
      [&] { reader.cancel(); });
  nb::list kept;
  for (const Fields& fields : rows) kept.append(list_of(fields));
  return nb::make_tuple(texts, kept);
}

// The names of an enumeration's values, from the first up to `last`.
template <class Enum>
nb::list names_up_to(Enum last) {
  nb::list names;
  for (int i = 0; i <= static_cast<int>(last); ++i) names.append(name(static_cast<Enum>(i)));
  return names;
}

nb::dict bands() {
  nb::dict ranges;
  for (const Band band : {Band::easy, Band::medium, Band::hard, Band::diabolical}) {
    ranges[nb::cast(name(band))] = Bounds(ratings_of(band).least, ratings_of(band).most);
  }
  return ranges;
}

void define(nb::module_& core) {
  core.attr("VERSION") = NONET_VERSION;
  core.attr("VERDICTS") = names_up_to(Verdict::clash);
  core.attr("SYMMETRIES") = names_up_to(Symmetry::diagonal);
  core.attr("BANDS") = bands();
  core.attr("NO_CEILING") = kNoCeiling;
  core.attr("DEFAULT_LIMIT") = kDefaultCountLimit;
  core.attr("DEFAULT_EFFORT") = kDefaultAttempts;

  nb::class_<Puzzles>(core, "Puzzles")
      .def(nb::init<const nb::list&, bool>())
      .def(nb::init<Array>());
  nb::class_<Recipe>(core, "Recipe")
      .def(nb::new_(&make_recipe), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
           nb::arg().none());

  define_variants(core);
  core.def("available_cores", os::available_cores);
  core.def("solve", solve_all);
  core.def("check", check_all);
  core.def("reasons", reasons_for);
  core.def("faults", faults_of);
  core.def("solutions", solutions_after, nb::arg(), nb::arg().none(), nb::arg());
  core.def("minimize", minimize_all, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  core.def("count", count_all);
  core.def("rate", rate_all);
  core.def("explain", explain_first);
  core.def("hint", hint_for);
  core.def("canon", canon_all);
  core.def("shuffle_grids", shuffle_grids);
  core.def("shuffle_text", shuffle_text);
  core.def("generate", generate_all);
  core.def("read", read_file, nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace
}  // namespace nonet::python

NB_MODULE(_core, core) { nonet::python::define(core); }
