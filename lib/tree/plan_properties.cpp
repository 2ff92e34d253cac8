#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/properties.hpp"
#include "tree/provider.hpp"
#include "tree/tree.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// An unknown hint counts as resolved, so the operators above it resolve too.
constexpr Behavior kHintsDoNotBlockResolution{since(v3_2)};
/// UNION accepts structs whose fields have other names.
constexpr Behavior kUnionIgnoresFieldNames{since(v3_2)};
/// A nested column of a UNION may hold NULL wherever one of its inputs may.
constexpr Behavior kUnionMergesNullability{since(v3_0)};
/// A table's `_metadata` can be read through any subquery.
constexpr Behavior kSubqueriesPassMetadata{since(v4_2)};

bool columns_line_up(const Plan& plan, bool ignore_field_names) {
  const Exprs first = plan.children[0]->output();
  return all_of(plan.children.drop(1), [&](PlanRef input) {
    const Exprs other = input->output();
    if (other.size() != first.size()) return false;
    for (std::size_t i = 0; i < first.size(); ++i) {
      if (ignore_field_names ? !same_structure(first[i]->type, other[i]->type, true)
                             : !plan.tree->same_type(first[i]->type, other[i]->type)) {
        return false;
      }
    }
    return true;
  });
}

bool is_boolean_or_absent(ExprRef condition) {
  return condition == nullptr || condition->type == kBoolean;
}

/// The conditions beyond resolved children and expressions.
bool is_complete(const Plan& plan) {
  const Dialect& dialect = plan.tree->dialect;
  switch (plan.kind) {
    case PlanKind::UnresolvedRelation:
    case PlanKind::CatalogRelation:
    case PlanKind::InlineTable:
    case PlanKind::TableFunction:
    case PlanKind::Having:
    case PlanKind::Qualify:
    case PlanKind::GroupingSets:
    case PlanKind::ColumnAliases:
    case PlanKind::Pivot:
    case PlanKind::Unpivot:
    case PlanKind::Insert: return false;
    case PlanKind::UnresolvedHint: return dialect.has(kHintsDoNotBlockResolution);
    case PlanKind::Project: return !plan.uses(kAny<AggregateCall, WindowCall> | Pattern::Generator);
    case PlanKind::Aggregate:
      return !any_of(plan.get<Aggregate>().items,
                     [](ExprRef item) { return item->has(kAny<WindowCall>); });
    case PlanKind::Join: {
      const Join& join = plan.get<Join>();
      return !join.natural && join.using_columns.empty() && is_boolean_or_absent(join.condition) &&
             !share_columns(join.left, join.right);
    }
    case PlanKind::LateralJoin: {
      const LateralJoin& join = plan.get<LateralJoin>();
      return is_boolean_or_absent(join.condition) &&
             !share_columns(join.left, join.right->get<Subquery>().plan.value);
    }
    case PlanKind::Union:
      return plan.children.size() > 1 &&
             columns_line_up(plan, dialect.has(kUnionIgnoresFieldNames));
    case PlanKind::Loop: return columns_line_up(plan, true);
    case PlanKind::SetOperation:
      return columns_line_up(plan, false) && !share_columns(plan.children[0], plan.children[1]);
    case PlanKind::ChangeRows: return plan.get<ChangeRows>().aligned();
    case PlanKind::CteReference: return plan.get<CteReference>().bound;
    case PlanKind::Generate: {
      const Generate& generate = plan.get<Generate>();
      return generate.generator->type.element().fields().size() == generate.generated.size();
    }
    default: return true;
  }
}

void append_columns(ExprVector& result, Exprs columns, bool make_nullable, Tree& tree) {
  for (const ExprRef column : columns) {
    result.push_back(make_nullable ? with_nullability(column, true, tree) : column);
  }
}

ExprVector join_output(Exprs left, Exprs right, JoinType type, Tree& tree) {
  ExprVector columns;
  columns.reserve(left.size() + right.size());
  const bool full = type == JoinType::FullOuter;
  append_columns(columns, left, full || type == JoinType::RightOuter, tree);
  if (type != JoinType::LeftSemi && type != JoinType::LeftAnti) {
    append_columns(columns, right,
                   full || type == JoinType::LeftOuter || type == JoinType::LeftSingle, tree);
  }
  return columns;
}

template <class AnyJoin>
ExprVector join_output(const AnyJoin& join, Tree& tree) {
  const Exprs right =
      join.exists.value != nullptr ? Exprs(&join.exists.value, 1) : join.right->output();
  return join_output(join.left->output(), right, join.type, tree);
}

ExprVector union_output(const Plan& plan, Tree& tree) {
  ExprVector columns = plan.children[0]->output().to_vector();
  for (const PlanRef input : plan.children.drop(1)) {
    const Exprs other = input->output();
    for (std::size_t i = 0; i < columns.size() && i < other.size(); ++i) {
      if (other[i]->nullable) columns[i] = with_nullability(columns[i], true, tree);
      if (columns[i]->type.is_nested() && columns[i]->is<Attribute>() &&
          tree.dialect.has(kUnionMergesNullability)) {
        columns[i] = tree.with(columns[i], &Attribute::type,
                               merge_nullability({columns[i]->type, other[i]->type}, tree));
      }
    }
  }
  return columns;
}

ExprVector loop_output(const Plan& plan, Tree& tree) {
  ExprVector columns = union_output(plan, tree);
  const Exprs own = plan.get<Loop>().columns.value;
  for (std::size_t i = 0; i < columns.size() && i < own.size(); ++i)
    columns[i] = tree.with(columns[i], &Attribute::id, id_of(own[i]));
  return columns;
}

ExprVector set_operation_output(const SetOperation& operation, Tree& tree) {
  ExprVector columns = operation.left->output().to_vector();
  const Exprs right = operation.right->output();
  for (std::size_t i = 0; i < columns.size() && i < right.size(); ++i) {
    if (operation.op == SetOperator::Intersect && !right[i]->nullable) {
      columns[i] = with_nullability(columns[i], false, tree);
    }
  }
  return columns;
}

ExprVector generate_output(const Generate& generate, Tree& tree) {
  ExprVector columns;
  const Exprs input = generate.child->output();
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (!contains(generate.dropped, static_cast<int>(i))) columns.push_back(input[i]);
  }
  const ExprVector generated = generate.qualifier.empty()
                                   ? generate.generated.to_vector()
                                   : with_qualifier(generate.generated, {generate.qualifier}, tree);
  append_columns(columns, generated, generate.outer, tree);
  return columns;
}

Exprs compute_output(const Plan& plan, Tree& tree) {
  const auto kept = [&](const ExprVector& columns) { return tree.arena.keep(columns); };
  switch (plan.kind) {
    case PlanKind::Relation: return plan.get<Relation>().output.value;
    case PlanKind::LocalRelation: return plan.get<LocalRelation>().output.value;
    case PlanKind::Range: return plan.get<Range>().output.value;
    case PlanKind::CteReference: return plan.get<CteReference>().output.value;
    case PlanKind::LoopReference: return plan.get<LoopReference>().output.value;
    case PlanKind::Loop: return kept(loop_output(plan, tree));
    case PlanKind::ScriptTransform: return plan.get<ScriptTransform>().output.value;
    case PlanKind::Expand: return plan.get<Expand>().output;
    case PlanKind::Project:
    case PlanKind::Aggregate:
    case PlanKind::GroupingSets: return kept(to_columns(select_items(&plan), tree));
    case PlanKind::Window:
      return kept(concatenated(plan.child()->output(), to_columns(plan.get<Window>().items, tree)));
    case PlanKind::Join: return kept(join_output(plan.get<Join>(), tree));
    case PlanKind::PhysicalJoin: return kept(join_output(plan.get<PhysicalJoin>(), tree));
    case PlanKind::TableScan: return plan.get<TableScan>().output.value;
    case PlanKind::Reused: return plan.get<Reused>().output.value;
    case PlanKind::PhysicalAggregate:
      return kept(to_columns(plan.get<PhysicalAggregate>().items, tree));
    case PlanKind::PhysicalLimit: {
      const PhysicalLimit& limit = plan.get<PhysicalLimit>();
      return limit.method == LimitMethod::TakeOrdered ? kept(to_columns(limit.items, tree))
                                                      : limit.child->output();
    }
    case PlanKind::LateralJoin: {
      const LateralJoin& join = plan.get<LateralJoin>();
      const PlanRef right = join.right->get<Subquery>().plan.value;
      return kept(join_output(join.left->output(), right->output(), join.type, tree));
    }
    case PlanKind::DomainJoin: return kept(concatenated(plan.expressions, plan.child()->output()));
    case PlanKind::Union: return kept(union_output(plan, tree));
    case PlanKind::SetOperation: return kept(set_operation_output(plan.get<SetOperation>(), tree));
    case PlanKind::SubqueryAlias:
      return kept(with_qualifier(plan.child()->output(), plan.get<SubqueryAlias>().name, tree));
    case PlanKind::View: {
      const Exprs own = plan.get<View>().output.value;
      return own.empty() ? plan.child()->output() : own;
    }
    case PlanKind::Generate: return kept(generate_output(plan.get<Generate>(), tree));
    case PlanKind::ColumnAliases:
    case PlanKind::Pivot:
    case PlanKind::Unpivot:
    case PlanKind::ChangeRows:
    case PlanKind::Insert:
    case PlanKind::Write: return {};
    default: return plan.children.empty() ? Exprs() : plan.children.back()->output();
  }
}

}  // namespace

void derive_properties(Plan& plan) {
  constexpr Patterns kOnlyPhysical = kAny<TableScan, PhysicalAggregate, PhysicalJoin, PhysicalLimit,
                                          Exchange, SubqueryPlan, Reused>;
  if (kOnlyPhysical.any_of(plan.kind)) plan.stage = Plan::kNotCompiled;
  plan.children_resolved = all_of(plan.children, [](PlanRef child) { return child->resolved; });
  plan.resolved =
      plan.children_resolved && all_of(plan.expressions, is_resolved) && is_complete(plan);
  if (!plan.resolved) plan.patterns = plan.patterns | Pattern::Unresolved;
  const auto* project = plan.as<Project>();
  if (project != nullptr && !project->hidden_output.value.empty()) {
    plan.patterns = plan.patterns | Pattern::HiddenOutput;
  }
  const auto* relation = plan.as<Relation>();
  if (relation != nullptr && !relation->hidden_output.value.empty())
    plan.patterns = plan.patterns | Pattern::HiddenOutput;
  if (relation != nullptr && any_of(relation->output.value, [](ExprRef column) {
        return column->has(Pattern::CharTyped);
      })) {
    plan.patterns = plan.patterns | Pattern::CharTyped;
  }
}

Exprs Plan::output() const {
  if (!output_known) {
    known_output = compute_output(*this, *tree);
    output_known = true;
  }
  return known_output;
}

Exprs Plan::hidden_output() const {
  if (!has(Pattern::HiddenOutput)) return {};
  switch (kind) {
    case PlanKind::Project: {
      const Exprs own = get<Project>().hidden_output.value;
      return own.empty() ? child()->hidden_output() : own;
    }
    case PlanKind::Relation: return get<Relation>().hidden_output.value;
    case PlanKind::SubqueryAlias:
      if (!kAny<Relation, SubqueryAlias>.any_of(child()->kind) &&
          !tree->dialect.has(kSubqueriesPassMetadata))
        return {};
      return tree->arena.keep(
          with_qualifier(filtered(child()->hidden_output(),
                                  [](ExprRef column) { return metadata_of(column).of_storage; }),
                         get<SubqueryAlias>().name, *tree));
    case PlanKind::Aggregate:
    case PlanKind::Distinct:
    case PlanKind::Union:
    case PlanKind::Loop:
    case PlanKind::SetOperation:
    case PlanKind::Expand:
    case PlanKind::View: return {};
    case PlanKind::WithCte: return children.back()->hidden_output();
    default: break;
  }
  const auto* join = as<Join>();
  if (join != nullptr && (join->type == JoinType::LeftSemi || join->type == JoinType::LeftAnti)) {
    return join->left->hidden_output();
  }
  ExprVector columns;
  for (const PlanRef input : children) append(columns, input->hidden_output());
  return tree->arena.keep(columns);
}

ExprRef Write::source_of(std::size_t column) const {
  const Exprs sources = query->output();
  if (writer != nullptr && writer->is_hive() && column >= first_static()) {
    if (column < first_static() + static_values.value.size()) return nullptr;
    column -= static_values.value.size();
  }
  return column < sources.size() ? sources[column] : nullptr;
}

}  // namespace sqlexplain
