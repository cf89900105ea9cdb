#include "jobs/common/options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/characters.hpp"

namespace nonet::jobs {

Option& Options::add(std::string name, Option::Type type, std::string placeholder, std::string help,
                     Option::Accept accept) {
  return options_.emplace_back(
      Option{std::move(name), type, std::move(placeholder), std::move(help), std::move(accept)});
}

Option& Options::flag(std::string name, bool& value, std::string help) {
  return add(std::move(name), Option::Type::flag, "", std::move(help), [&value](auto) -> Fault {
    value = true;
    return {};
  });
}

Option& Options::text(std::string name, std::string placeholder, std::string& value,
                      std::string help) {
  return add(std::move(name), Option::Type::text, std::move(placeholder), std::move(help),
             [&value](std::string_view text) -> Fault {
               value = text;
               return text.empty() ? Fault("needs a value that is not empty") : Fault();
             });
}

Option& Options::choice(std::string name, std::string placeholder,
                        std::vector<std::string_view> words, const std::string& help,
                        std::function<void(std::size_t)> accept) {
  std::string full_help = help + ": " + listed(words);
  return add(
      std::move(name), Option::Type::text, std::move(placeholder), std::move(full_help),
      [choices = std::move(words), take = std::move(accept)](std::string_view word) -> Fault {
        const auto found = std::ranges::find(choices, word);
        if (found == choices.end()) return takes("one of " + listed(choices), word);
        take(found - choices.begin());
        return {};
      });
}

Option& Options::whole(std::string name, std::string help, std::uint64_t least, std::uint64_t most,
                       std::function<void(std::uint64_t)> accept) {
  return add(std::move(name), Option::Type::text, "N", std::move(help),
             [least, most, take = std::move(accept)](std::string_view text) -> Fault {
               const auto number = whole_number(text);
               if (!number || *number < least || *number > most) {
                 return takes(fmt::format("a whole number from {} to {}", least, most), text);
               }
               take(*number);
               return {};
             });
}

void Options::excludes(std::string_view name, std::initializer_list<std::string_view> others) {
  for (const std::string_view other : others) bonds_.push_back({name, other, false});
}

void Options::needs(std::string_view name, std::string_view other) {
  bonds_.push_back({name, other, true});
}

Fault Options::set(Option& option, std::string_view value) {
  option.given = true;
  for (const auto part : option.type == Option::Type::list ? fields_of(value, ',') : Words{value}) {
    if (const Fault fault = option.accept(part)) return spell(option.name) + ' ' + *fault;
  }
  return {};
}

Fault Options::check() const {
  for (const auto& [name, other, needed] : bonds_) {
    if (!is_given(name) || is_given(other) == needed) continue;
    return spell(name) + (needed ? " requires " : " excludes ") + spell(other);
  }
  return {};
}

bool Options::is_given(std::string_view name) const {
  return std::ranges::any_of(
      options_, [&](const Option& option) { return option.given && option.name == name; });
}

std::string takes(std::string_view what, std::string_view value) {
  return fmt::format("takes {}, not '{}'", what, value);
}

std::string listed(const std::vector<std::string_view>& words) {
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace nonet::jobs
