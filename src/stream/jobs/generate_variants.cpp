#include "stream/jobs/generate_variants.hpp"

#include "read/question.hpp"
#include "os/error.hpp"
#include "stream/jobs/variant_answer.hpp"
#include "stream/session.hpp"
#include "write/text/grid.hpp"
#include "variant/geometry.hpp"

namespace nonet::stream {
namespace {

struct Order {
  std::uint64_t index = 0;
  Report report;
};

VariantRecipe recipe_for(const Settings& settings, const GenerateOptions& options) {
  const Recipe& classic = options.series.recipe;
  if (classic.givens != Recipe().givens || classic.rating ||
      classic.technique != Recipe().technique || options.rated) {
    throw Error(
        "--givens, --difficulty, --rating, --technique and --rate are for classic 9x9 puzzles");
  }
  if (settings.shard.parts > 1 && !options.seed) {
    throw Error("--shard needs --seed, so that all the parts belong to one series");
  }
  VariantRecipe recipe = {.start = Variant(), .symmetry = classic.symmetry};
  if (const auto fault = formats::make_recipe(settings.variants, recipe)) throw Error(*fault);
  if ((recipe.killer || recipe.jigsaw) && layout_of(settings.format)) {
    throw Error("this layout would lose the cages or the regions; use --to fpuzzles or link");
  }
  return recipe;
}

void write_new_variant(const VariantRecipe& recipe, bool solved, std::uint64_t index,
                       Report& report) {
  formats::Posed posed = {recipe.start};
  if (recipe.killer || recipe.jigsaw) posed.form = formats::Posed::Form::fpuzzles;
  const Record record = {.line = index + 1, .kind = Kind::variant, .variant = &posed};
  const VariantAnswer answer(record, report);
  const auto made = generate_variant(recipe, index, answer.budget);
  if (!made) return answer.write_gave_up();
  if (made->solution.empty()) throw Error("no grid of this size obeys these rules");
  posed.puzzle = solved ? variant::filled(made->puzzle, made->solution) : made->puzzle;
  posed.answer = made->solution;
  answer.write_puzzle(/*rules_known=*/true);
}

}  // namespace

bool wants_variants(const Settings& settings) {
  return !settings.variants.rules.empty() ||
         (settings.variants.size != 0 && settings.variants.size != 9);
}

Status generate_variants(const Settings& settings, const GenerateOptions& options) {
  VariantRecipe recipe = recipe_for(settings, options);
  Session session(settings, {.columns = {"solution"}, .prints_grids = true});
  if (session.draws()) Album::check_room(options.series.length);
  recipe.seed = session.settle_seed(options.seed);
  const std::uint64_t first = settings.shard.begin(options.series.length);
  const std::uint64_t end = settings.shard.end(options.series.length);
  if (first > 0) session.continue_after(session.is_block(Layout::line));

  std::uint64_t next = first;
  const auto fill = [&](Order& order) { return (order.index = next++) < end; };
  const auto work = [&](Order& order, const AwaitTurn& await_turn) {
    order.report.restart(session, "puzzle", await_turn);
    write_new_variant(recipe, options.series.solved, order.index, order.report);
  };
  const auto deliver = [&](Order& order) {
    session.deliver(order.report);
    const std::uint64_t made = order.index + 1 - first;
    session.progress().update(made, "puzzles",
                              static_cast<double>(made) / static_cast<double>(end - first));
  };
  Pipeline<Order>(settings.threads, {fill, work, deliver}).run();
  return session.finish(end - first);
}

}  // namespace nonet::stream
