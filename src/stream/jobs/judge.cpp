#include "stream/jobs/judge.hpp"

#include <fmt/format.h>

#include <nonet/solve.hpp>

#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/process.hpp"
#include "os/runtime.hpp"
#include "os/terminal.hpp"
#include "teach/judge/transcript.hpp"

namespace nonet::stream {
namespace {

constexpr double kNativeSeconds = 1;
constexpr double kRuntimeSeconds = 10;

void save_tests(const JudgeOptions& options, judge::Suite& suite, os::OutputFile& output) {
  os::make_folder(options.folder);
  const auto save = [&](int number, std::string_view ending, const Grid& grid) {
    os::OutputFile file(fmt::format("{}/{:02}.{}", options.folder, number, ending));
    file.write(to_string(grid, options.rules.layout) + '\n');
    file.commit();
  };
  for (int index = 0; index < suite.size(); ++index) {
    save(index + 1, "in", suite[index].puzzle);
    save(index + 1, "out", solve(suite[index].puzzle).grid);
  }
  output.write(fmt::format("Saved {} tests in {}\n", suite.size(), options.folder));
}

judge::Limits announce_limits(const JudgeOptions& options, int tests, os::OutputFile& output) {
  const std::string runtime = options.seconds ? "" : os::find_runtime(options.command);
  const double seconds =
      options.seconds.value_or(runtime.empty() ? kNativeSeconds : kRuntimeSeconds);
  output.write(fmt::format("Level {}, seed {}: {} tests, each within {:g} s and {} MB.\n",
                           options.level == judge::Level::brutal ? "brutal" : "standard",
                           options.seed, tests, seconds, options.megabytes));
  if (!runtime.empty()) {
    output.write(fmt::format("It gets {:g} s instead of {:g} s because it runs on {}.\n", seconds,
                             kNativeSeconds, runtime));
  }
  return {seconds, options.megabytes << 20};
}

}  // namespace

Status judge_command(const JudgeOptions& options) {
  os::OutputFile output("-");
  judge::Suite suite(options.level, options.seed);
  if (!options.folder.empty()) save_tests(options, suite, output);
  if (options.command.empty()) return Status::ok;

  const judge::Limits limits = announce_limits(options, suite.size(), output);
  os::fit_java_into(limits.bytes);
  const auto runner = [&](std::string_view input, const judge::Limits& run_limits) {
    judge::Run run = os::run_once(options.command, input, run_limits);
    run.errors = os::without_java_notice(std::move(run.errors));
    return run;
  };
  const judge::TranscriptStyle style = {options.rules.layout, output.is_terminal(),
                                        output.is_terminal() && os::colour_allowed()};
  std::size_t written = 0;
  const auto show = [&](const judge::Judgement& judgement) {
    const std::string transcript = transcript_of(judgement, style);
    output.write(transcript.substr(std::exchange(written, transcript.size())));
  };
  const bool failed = judge::judge_program({runner, limits, options.rules}, suite, show).failed();
  return failed ? Status::unmet : Status::ok;
}

}  // namespace nonet::stream
