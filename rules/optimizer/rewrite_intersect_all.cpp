#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef marked(PlanRef input, bool left, Tree& tree) {
  const ExprRef yes = tree.boolean_literal(true);
  const ExprRef no = tree.null_literal(kBoolean);
  const ExprVector marks{tree.alias(left ? yes : no, "vcol1"),
                         tree.alias(left ? no : yes, "vcol2")};
  return project(concatenated(marks, input->output()), input);
}

PlanRef rewrite_intersect_all(PlanRef plan, RuleContext& context) {
  const SetOperation* intersect = as_set_operation(plan, SetOperator::Intersect, true);
  if (intersect == nullptr) return plan;
  Tree& tree = context.tree;
  const Exprs columns = intersect->left->output();
  const PlanRef both = tree.make(
      Union{{marked(intersect->left, true, tree), marked(intersect->right, false, tree)}});
  const ExprVector counts{named_aggregate(Fn::Count, both->output()[0], "vcol1_count", tree),
                          named_aggregate(Fn::Count, both->output()[1], "vcol2_count", tree)};
  const ExprVector sides = to_columns(counts, tree);
  const ExprVector present = mapped(sides, [&](ExprRef count) {
    return make_call(tree, Fn::GreaterOrEqual, {count, tree.int_literal(1, kLong)});
  });
  const PlanRef shared =
      filter_by(present, tree.make(Aggregate{columns, concatenated(counts, columns), both}));
  const ExprRef fewer =
      tree.alias(make_call(tree, Fn::If, {make_call(tree, Fn::Greater, sides), sides[1], sides[0]}),
                 "min_count");
  return repeat_rows(to_column(fewer, tree), columns,
                     project(concatenated(columns, ExprVector{fewer}), shared));
}

}  // namespace

const Rule kRewriteIntersectAll{
    .name = "RewriteIntersectAll",
    .summary =
        "Computes INTERSECT ALL by counting each row on both sides and keeping the smaller count.",
    .example = "SELECT 1 INTERSECT ALL SELECT 2",
    .needs = kAny<SetOperation>,
    .walk = Walk::Down,
    .rewrite = rewrite_intersect_all,
};

}  // namespace sqlexplain::optimizer
