#include "rules/planner/support/buckets.hpp"

#include <optional>
#include <set>

#include "catalog/catalog.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

/// The numbers of some buckets. None stands for all.
using BucketSelection = std::optional<std::set<std::int64_t>>;

const Bucketing* bucketing_of(const TableScan& scan) {
  const Table* table = scan.table.value->get<Relation>().table.value;
  return table != nullptr && table->buckets.count > 0 ? &table->buckets : nullptr;
}

struct Selector {
  BucketSelection of_values(Exprs values) const {
    if (!all_of(values, is_literal)) return std::nullopt;
    std::set<std::int64_t> chosen;
    for (const ExprRef value : values) {
      const auto hash = computed(make_call(context.tree, "hash", {value}), context);
      if (!hash) return std::nullopt;
      chosen.insert((hash->integer() % count + count) % count);
    }
    return chosen;
  }

  BucketSelection of(ExprRef test) const {
    const Exprs parts = test->children;
    const Fn id = call_id(test);
    if (id == Fn::And || id == Fn::Or) return combined(of(parts[0]), of(parts[1]), id == Fn::And);
    const auto is_key = [&](ExprRef expr) {
      return is_attribute(expr) && id_of(expr) == id_of(key);
    };
    if (is_equality(test) && is_key(parts[1])) return of_values(parts.take(1));
    if (parts.empty() || !is_key(parts[0])) return std::nullopt;
    if (id == Fn::IsNull) return of_values({context.tree.null_literal(key->type)});
    if (id == Fn::InSet) return of_values(test->get<Call>().held.value);
    return is_equality(test) || id == Fn::In ? of_values(parts.drop(1)) : std::nullopt;
  }

  static BucketSelection combined(BucketSelection left, const BucketSelection& right, bool both) {
    if (!left || !right) return both ? (left ? left : right) : std::nullopt;
    if (both) {
      std::erase_if(*left, [&](std::int64_t bucket) { return !right->contains(bucket); });
    } else {
      left->insert(right->begin(), right->end());
    }
    return left;
  }

  ExprRef key;
  int count;
  RuleContext& context;
};

}  // namespace

ExprVector bucket_columns(const TableScan& scan) {
  const Bucketing* buckets = bucketing_of(scan);
  if (buckets == nullptr) return {};
  ExprVector columns;
  for (const std::string& name : buckets->columns) {
    append(columns, filtered(scan.output.value, [&](ExprRef column) {
             return scan.table.value->tree->dialect.same_name(name_of(column), name);
           }));
  }
  return columns.size() == buckets->columns.size() ? columns : ExprVector();
}

void choose_buckets(TableScan& scan, Exprs filters, RuleContext& context) {
  const Bucketing* buckets = bucketing_of(scan);
  if (buckets == nullptr) return;
  const ExprVector keys = bucket_columns(scan);
  scan.buckets = !context.dialect.enabled(setting::kBucketing) ? BucketUse::SwitchedOff
                 : keys.empty()                                ? BucketUse::ColumnsNotRead
                                                               : BucketUse::Used;
  scan.selected_buckets = scan.bucket_count = buckets->count;
  if (keys.size() != 1 || filters.empty()) return;
  if (const BucketSelection chosen =
          Selector{keys[0], buckets->count, context}.of(conjunction(context.tree, filters)))
    scan.selected_buckets = static_cast<int>(chosen->size());
}

}  // namespace sqlexplain::planner
