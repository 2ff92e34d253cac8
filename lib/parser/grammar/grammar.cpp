// The only file that instantiates the grammar. It includes no tree headers.
#include "parser/grammar/commands.hpp"

namespace sqlexplain {

Syntax parse_syntax(SyntaxTree& tree, Goal goal, const Dialect& dialect) {
  const auto parse = goal == Goal::Statement   ? grammar::matches<grammar::Statement>
                     : goal == Goal::BlockPart ? grammar::matches<grammar::BlockPart>
                                               : grammar::matches<grammar::Schema>;
  tree.nodes.reserve(2 * tree.tokens.size());
  if (grammar::TokenInput input(tree, dialect, false); parse(input))
    return {tree, input.pending.back()};
  grammar::TokenInput again(tree, dialect, true);
  parse(again);
  again.raise_syntax_error();
}

}  // namespace sqlexplain
