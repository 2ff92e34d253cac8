#include "rules/optimizer/support/row_ranges.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {

PlanRef rows_in_range(PlanRef input, Exprs keys, Exprs order, ExprRef skipped, ExprRef count) {
  Tree& tree = *input->tree;
  if (keys.empty()) {
    if (skipped != nullptr) input = tree.make(Offset{skipped, input});
    return count != nullptr ? limited(count, input) : input;
  }
  const ExprRef frame = tree.make(WindowFrame{false, tree.marker(MarkerKind::UnboundedPreceding),
                                              tree.marker(MarkerKind::CurrentRow)});
  const ExprRef item = tree.alias(tree.make(WindowCall{make_call(tree, "row_number", {}),
                                                       tree.make(WindowSpec{keys, order, frame})}),
                                  "rn");
  const ExprRef number = to_column(item, tree);
  ExprVector tests;
  if (skipped != nullptr) tests.push_back(make_call(tree, Fn::Greater, {number, skipped}));
  if (count != nullptr) {
    const ExprRef last = skipped != nullptr ? make_call(tree, Fn::Add, {skipped, count}) : count;
    tests.push_back(make_call(tree, Fn::LessOrEqual, {number, last}));
  }
  return project(input->output(), filter_by(tests, tree.make(Window{{item}, keys, order, input})));
}

}  // namespace sqlexplain::optimizer
