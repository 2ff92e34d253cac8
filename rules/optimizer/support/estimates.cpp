#include "rules/optimizer/support/estimates.hpp"

#include <cmath>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/table_sizes.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A join on a key of one side is taken to be as large as both sides, and not as their product.
constexpr Behavior kJoinsOnKeysAddSizes{since(v3_4)};
constexpr double kRowOverhead = 8;

double row_size(PlanRef plan) {
  double bytes = kRowOverhead;
  for (const ExprRef column : plan->output()) bytes += default_size(column->type);
  return bytes;
}

/// Without statistics, Spark does not add up a table's partitions until a filter has chosen some.
bool has_no_estimate(const Relation& relation) {
  return relation.partition_count > 0 && !relation.partitions_pruned &&
         !relation.provider->is_v2() && !relation.provider->is_hive() &&
         (relation.table.value == nullptr || !relation.table.value->recorded_size);
}

class Estimator {
 public:
  /// `stand_in` is the size of the tables for which the user gave none.
  Estimator(const RuleContext& context, double stand_in) : context_(context), stand_in_(stand_in) {}

  double of(PlanRef plan) const {
    switch (plan->kind) {
      case PlanKind::Relation: return of_table(plan->get<Relation>());
      case PlanKind::OneRow: return 1;
      case PlanKind::Range:
        return 8.0 * static_cast<double>(range_rows(plan->get<Range>()).value_or(INT64_MAX));
      case PlanKind::LocalRelation:
        return row_size(plan) * static_cast<double>(plan->get<LocalRelation>().rows.size());
      case PlanKind::Aggregate:
        return plan->get<Aggregate>().grouping.empty() ? row_size(plan) : rescaled(plan);
      case PlanKind::Project:
      case PlanKind::Filter:
      case PlanKind::Window: return rescaled(plan);
      case PlanKind::Expand:
        return rescaled(plan) * static_cast<double>(plan->get<Expand>().projections.size());
      case PlanKind::GlobalLimit:
        return std::max(1.0, row_size(plan) * static_cast<double>(limit_count(plan).value_or(0)));
      case PlanKind::Offset: return 1;
      case PlanKind::LocalLimit: return of(plan->child());
      case PlanKind::Sample:
        return std::max(1.0, std::ceil(of(plan->child()) * plan->get<Sample>().fraction));
      case PlanKind::SetOperation:
        return plan->get<SetOperation>().op == SetOperator::Except
                   ? of(plan->child())
                   : std::min(of(plan->children[0]), of(plan->children[1]));
      case PlanKind::Union: return total(plan->children, 0);
      case PlanKind::Join: return of_join(plan->get<Join>(), plan->children);
      default: return product(plan->children);
    }
  }

 private:
  double of_table(const Relation& relation) const {
    return has_no_estimate(relation)
               ? kUnknownSize
               : given_size(relation, *context_.scope.catalog).value_or(stand_in_);
  }

  double rescaled(PlanRef plan) const {
    return std::max(1.0, std::floor(of(plan->child()) * row_size(plan) / row_size(plan->child())));
  }

  double total(Plans plans, double ignored) const {
    double bytes = 0;
    for (const PlanRef plan : plans) {
      const double part = of(plan);
      if (part > ignored) bytes += part;
    }
    return bytes;
  }

  double product(Plans plans) const {
    double bytes = 1;
    for (const PlanRef plan : plans) bytes *= std::max(1.0, of(plan));
    return bytes;
  }

  double of_join(const Join& join, Plans sides) const {
    if (is_semi_or_anti(join.type)) return of(join.left);
    if (join.type >= JoinType::Existence || join.type == JoinType::Cross ||
        !context_.dialect.has(kJoinsOnKeysAddSizes))
      return product(sides);
    const JoinConditions parts = split_condition(join);
    const bool on_key =
        !parts.keys.empty() && (is_distinct_on(join.left, hashed_keys(parts, true)) ||
                                is_distinct_on(join.right, hashed_keys(parts, false)));
    return on_key ? total(sides, 1) : product(sides);
  }

  const RuleContext& context_;
  double stand_in_;
};

std::vector<const Relation*> tables_in(PlanRef plan) {
  std::vector<const Relation*> tables;
  for_each(plan, kAny<Relation>, [&](PlanRef node) {
    if (node->is<Relation>()) tables.push_back(&node->get<Relation>());
  });
  return tables;
}

std::vector<std::string> names_of(const std::vector<const Relation*>& tables) {
  std::vector<std::string> names;
  for (const Relation* table : tables) {
    if (!contains(names, table->name.name)) names.emplace_back(table->name.name);
  }
  return names;
}

/// The largest size of the unknown tables with which the plan stays within the threshold.
double largest_fitting_size(PlanRef plan, const RuleContext& context) {
  const double threshold = broadcast_threshold(context.dialect);
  double fits = 0;
  for (int bit = 62; bit >= 0; --bit) {
    const double larger = fits + std::ldexp(1.0, bit);
    if (estimated_size(plan, context, larger) <= threshold) fits = larger;
  }
  return fits;
}

}  // namespace

int default_size(Type type) {
  switch (type.kind()) {
    case TypeKind::Null:
    case TypeKind::Boolean:
    case TypeKind::Byte: return 1;
    case TypeKind::Short: return 2;
    case TypeKind::Int:
    case TypeKind::Float:
    case TypeKind::Date:
    case TypeKind::YearMonthInterval: return 4;
    case TypeKind::Decimal: return type.precision() <= 18 ? 8 : 16;
    case TypeKind::CalendarInterval: return 16;
    case TypeKind::String: return 20;
    case TypeKind::Binary: return 100;
    case TypeKind::Variant: return 2048;
    default: break;
  }
  int bytes = type.is_nested() ? 0 : 8;
  for (const Field& field : type.fields()) bytes += default_size(field.type);
  return bytes;
}

double estimated_size(PlanRef plan, const RuleContext& context, double stand_in) {
  return Estimator(context, stand_in).of(plan);
}

double broadcast_threshold(const Dialect& dialect) {
  return byte_count(dialect.value(setting::kBroadcastThreshold)).value_or(-1);
}

bool is_small_enough(PlanRef plan, const RuleContext& context) {
  return estimated_size(plan, context) <= broadcast_threshold(context.dialect);
}

bool decides_to_broadcast(PlanRef plan, std::string_view subject, Span place,
                          RuleContext& context) {
  const double threshold = broadcast_threshold(context.dialect);
  const double size = estimated_size(plan, context);
  const std::vector<const Relation*> tables = tables_in(plan);
  if (threshold < 0 || tables.empty()) return size <= threshold;
  const std::string side = formatted("{}, which reads {},", subject, listed(names_of(tables)));
  if (size > threshold && Estimator(context, 0).of(plan) <= threshold) {
    const auto unknown = names_of(filtered(tables, [&](const Relation* table) {
      return !given_size(*table, *context.scope.catalog);
    }));
    note_gap(context, place,
             formatted("{} is taken to be large; it can be broadcast if {} {} at most {}", side,
                       listed(unknown), unknown.size() > 1 ? "each have" : "has",
                       size_text(largest_fitting_size(plan, context))));
    return false;
  }
  if (size > threshold && size < kUnknownSize &&
      any_of(tables, [](const Relation* table) { return table->partitions_pruned; }))
    note_gap(context, place, side + " counts with all its partitions; Spark counts those it reads");
  const bool unlisted =
      any_of(tables, [](const Relation* table) { return has_no_estimate(*table); });
  const std::string reason =
      size > threshold && unlisted
          ? side + " has no estimate, since no filter chooses partitions; it counts as large"
          : formatted("{} is estimated at {}; up to {} is broadcast", side, size_text(size),
                      size_text(threshold));
  if (!any_of(context.size_decisions, [&](const Gap& note) { return note.reason == reason; }))
    context.size_decisions.push_back({place, reason});
  return size <= threshold;
}

std::optional<double> given_size(const Relation& relation, const Catalog& catalog) {
  const Table* table = relation.table.value;
  if (table == nullptr) return std::nullopt;
  const auto& sizes = catalog.sizes;
  return sizes != nullptr ? sizes->of(*table) : table->recorded_size;
}

}  // namespace sqlexplain::optimizer
