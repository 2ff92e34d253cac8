#pragma once

#include "source/script.hpp"

namespace sqlexplain {

/// A piece of BEGIN … END.
struct BlockPart {
  enum class Kind : std::uint8_t {
    /// A statement, or a condition with the word before it.
    Text,
    /// BEGIN … END, which has variables of its own.
    Scope,
    /// IF or CASE. Its parts are conditions and branches.
    Choice,
    Branch,
    /// What DECLARE … HANDLER runs.
    Handler,
    /// WHILE, REPEAT or LOOP, with its condition among its parts.
    Loop,
    /// FOR. Its text is the query.
    Rows,
  };

  Kind kind = Kind::Text;
  Span text;
  /// For a scope its label, and for FOR the name of the row. May be empty.
  std::string name;
  /// LEAVE or a handler may skip the rest of this scope.
  bool may_end_early = false;
  std::vector<BlockPart> parts;
};

/// Raises the errors that Spark's parser finds in the structure. The texts are not parsed.
BlockPart read_block(std::string_view text, const Dialect& dialect);

/// A range of a statement as a statement of its own.
WrittenStatement part_of(const WrittenStatement& whole, Span range);

}  // namespace sqlexplain
