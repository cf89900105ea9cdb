// Links to Penpa+ hold only a drawing. They are known so that they can be refused by name.
#include "read/text/links.hpp"

namespace nonet::read {
namespace {

std::string_view find_penpa(std::string_view line, const Syntax&) {
  const std::string_view link = find_link(line, {"penpa-edit/", "sudokupad.app/penpa"});
  return contains(link, "p=") || contains(link, "app/penpa") ? link : std::string_view();
}

void refuse_penpa(std::string_view, const Syntax&, Record& record) {
  record.fail("this link is from Penpa+, which only draws its rules; " +
              std::string(kHowToStateRules));
}

}  // namespace

extern const Format kPenpa = {find_penpa, refuse_penpa};

}  // namespace nonet::read
