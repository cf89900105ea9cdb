// The grid that a result shows, in any format but a table.
#pragma once

#include <string>

#include "write/document.hpp"

namespace nonet::write {

// What a format cannot hold.
struct Loss {
  std::string message = {};
  bool refused = false;  // So nothing was written.
};

// `shown` is cells, pencil marks, a heat map or a record.
Loss append_shown(std::string& out, const Item& item, const Value& shown, const Document& document);
Card card_of(const Record& record, const Value& shown, const Form& form);

// The record with other candidates. Its title and drawings belong to the old ones.
Record with_candidates(const Record& record, Candidates candidates);

}  // namespace nonet::write
