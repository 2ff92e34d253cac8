#pragma once

#include "session/analysis.hpp"

namespace sqlexplain {

/// The tables and views of a statement, in lower case and without their database. So it may link
/// two statements that have nothing in common, which only makes a patch more careful.
struct TableUse {
  bool reads_from(const TableUse& writer) const {
    return any_of(writer.written, [&](const std::string& name) { return contains(read, name); });
  }

  std::vector<std::string> read;
  std::vector<std::string> written;
};

TableUse tables_used(const Analysis& analysis);

}  // namespace sqlexplain
