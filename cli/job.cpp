// Runs any job, with the options that only the command has.
#include <algorithm>
#include <map>

#include "commands.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "stream/judge/judge_inputs.hpp"
#include "stream/session.hpp"

namespace nonet::cli {
namespace {

using jobs::Fault;
using jobs::Option;

void declare_settings(jobs::Options& options, stream::Settings& settings) {
  constexpr int kMostThreads = 1024;
  options
      .text("output", "FILE", settings.output, "Write to FILE, which appears whole or not at all")
      .letter = 'o';
  options
      .number("jobs", settings.threads, "Threads to use (default: the cores available)", 1,
              kMostThreads)
      .letter = 'j';
  options.flag("stats", settings.stats, "Report the work done on standard error");
  options.add("shard", Option::Type::text, "I/N", "Do only the I-th of N consecutive parts",
              [&settings](std::string_view text) -> Fault {
                const Words numbers = fields_of(text, '/');
                const auto part = whole_number(numbers[0]).value_or(0);
                const auto parts = whole_number(numbers.back()).value_or(0);
                if (numbers.size() != 2 || part < 1 || part > parts)
                  return "takes I/N with I from 1 to N, such as 2/8";
                settings.shard = {part, parts};
                return {};
              });
}

bool names_standard_input(const Arguments& files) {
  return files.empty() || std::ranges::count(files, "-") > 0;
}

// A record that cannot be read might be the very one that the job needs, so it stops the run.
void read_first(const Option& option, const Arguments& files, const stream::Settings& settings) {
  if (names_standard_input(files) && names_standard_input(settings.inputs)) {
    throw Error("standard input cannot be both the puzzles and " + dashed(option.name));
  }
  const stream::Settings unseen = {files, os::kNullDevice, settings.threads, false, {}};
  if (stream::Session().run_job(*option.reader, /*reads=*/true, unseen) == Status::error) {
    throw Error(dashed(option.name) + " needs every record of its files to be readable");
  }
}

}  // namespace

Status run_job(const jobs::JobType& type, const Arguments& arguments) {
  stream::Session session;
  stream::Settings settings;
  jobs::Options options(dashed);
  const std::unique_ptr<jobs::Job> job = type.make();
  job->open(type, options, session);
  declare_settings(options, settings);
  std::map<const Option*, Arguments> further_inputs;
  for (Option& option : options.all()) {
    if (option.reader == nullptr) continue;
    option.accept = [&](std::string_view file) {
      further_inputs[&option].emplace_back(file);
      return Fault();
    };
  }
  const std::string_view files =
      type.reads ? "Files of puzzles, or a puzzle itself; standard input for none or -" : "";
  settings.inputs = parse({type.name, type.summary, files, type.footer}, options, arguments);
  if (const Fault fault = job->start()) throw Error(*fault);
  for (const auto& [option, paths] : further_inputs) read_first(*option, paths, settings);
  const Status status = session.run_job(*job, type.reads, settings);
  if (status == Status::error) std::ranges::for_each(settings.inputs, stream::suggest_judging);
  return status;
}

bool takes_value(std::string_view argument) {
  stream::Crew host;
  stream::Settings settings;
  return std::ranges::any_of(jobs::job_types(), [&](const jobs::JobType* type) {
    jobs::Options options(dashed);
    const std::unique_ptr<jobs::Job> job = type->make();
    job->open(*type, options, host);
    declare_settings(options, settings);
    return std::ranges::any_of(options.all(), [&](const Option& option) {
      const bool named =
          argument == dashed(option.name) || argument == std::string{'-', option.letter};
      return named && option.type != Option::Type::flag;
    });
  });
}

}  // namespace nonet::cli
