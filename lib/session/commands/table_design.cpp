#include "session/commands/table_design.hpp"

#include "catalog/iceberg_parts.hpp"
#include "catalog/unknown_format.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/definition_errors.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "eval/evaluate.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "rules/resolution/support/views.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Spark itself parses CLUSTER BY. Before, only Delta does.
constexpr Behavior kSparkClustersTables = or_on_databricks(since(v4_0));
/// Iceberg takes `day(at)` for `days(at)`.
constexpr Behavior kTransformsMayBeSingular{since(v3_3)};
/// DEFAULT is checked by other rules than later, and Delta has none of its own yet.
constexpr Behavior kDefaultsAreNew{between(v3_4, v3_5)};
/// Delta knows the properties for column defaults and for type widening.
constexpr Behavior kDeltaHasLaterFeatures = or_on_databricks(since(v3_5));

constexpr const Provider* kFilesWithDefaults[] = {&provider::kParquet, &provider::kOrc,
                                                  &provider::kCsv, &provider::kJson};

struct FeatureRow {
  bool DeltaFeatures::*feature;
  /// Without `delta.`.
  std::string_view key;
  std::string_view value;
};
constexpr FeatureRow kFeatures[] = {
    {&DeltaFeatures::column_mapping, "columnMapping.mode", "name"},
    {&DeltaFeatures::column_defaults, "feature.allowColumnDefaults", "supported"},
    {&DeltaFeatures::type_widening, "enableTypeWidening", "true"}};

bool turns_on(std::string_view value) {
  // UNSET TBLPROPERTIES gives no value.
  return !value.empty() && !equals_ignoring_case(value, "none") &&
         !equals_ignoring_case(value, "false");
}

void read_features(List<Property> properties, DeltaFeatures& features) {
  for (const FeatureRow& row : kFeatures) {
    if (const Property* found = find_property(properties, formatted("delta.{}", row.key)))
      features.*row.feature = turns_on(found->value);
  }
}

ExprRef analyzed_value(ExprRef value, const Table& table, const Command& command) {
  Tree& tree = command.analysis.tree;
  const auto select = [&](PlanRef row) {
    return tree.make(Project{{tree.alias(value, "v")}, row});
  };
  return analyzed_over(table, select, command)->expressions[0];
}

void check_default(const ColumnDefinition& column, Type type, const Command& command) {
  Tree& tree = command.analysis.tree;
  const Span span = column.details.value->span;
  if (column.details.value->has(kAny<Subquery>))
    raise(error::kBadDefault, span, {column.name, "cannot have a subquery"});
  const ExprRef item = analyzed_value(column.details.value, Table(), command);
  const bool is_plain = item->is<Alias>() && item->deterministic() &&
                        (item->type.is_null() || can_up_cast(item->type, type));
  if (!is_plain && tree.dialect.has(kDefaultsAreNew) && !tree.dialect.on_databricks())
    raise(error::kUnsupported, span, {"such a default on this release"});
  if (!item->is<Alias>() || !item->deterministic())
    raise(error::kBadDefault, span, {column.name, "must be a constant"});
  const ExprRef value = item->children[0];
  if (value->type.is_null() || tree.same_type(value->type, type) ||
      can_up_cast(value->type, type)) {
    return;
  }
  if (type == kBoolean || !can_cast(value->type, type, CastMode::Ansi, tree.dialect) ||
      evaluate(tree.make(Cast{value, type, CastMode::Ansi, true}), tree).outcome ==
          Evaluation::Outcome::Fails) {
    raise(error::kBadDefault, span,
          {column.name, formatted("is no value of the type {}", type_name(type, tree.dialect))});
  }
}

bool iceberg_transforms(std::string_view written, Type type, const Dialect& dialect) {
  std::string name = to_lower(written);
  if (name == "identity") return true;
  if (name == "bucket") return type.is_atomic() && type != kBoolean && !type.is_floating();
  if (name == "truncate")
    return type.is_integral() || type.is_decimal() || type.is_string() || type == kBinary;
  if (!name.ends_with('s') && dialect.has(kTransformsMayBeSingular)) name += 's';
  if (name == "hours" || written == "date_hour") return type.is_timestamp();
  return type.is_datetime() &&
         (name == "years" || name == "months" || name == "days" || written == "date");
}

void copy_design(Table& table, const CreateTable& create, const Command& command) {
  const Table& model = command.require(create.like);
  if (create.design.clones_old_version) require_known_history(model, {});
  if (table.provider->is_v2()) table.partition_count = 0;
  table.features = model.features;
  for (std::size_t i = 0; i < model.columns.size(); ++i) {
    table.columns[i].default_value = model.columns[i].default_value;
    table.columns[i].generated = model.columns[i].generated;
  }
}

}  // namespace

void define_design(Table& table, const CreateTable& create, const Command& command) {
  const TableDesign& design = create.design;
  const bool is_delta = table.provider == &provider::kDelta;
  const bool is_iceberg = table.provider == &provider::kIceberg;
  if (!create.like.empty()) copy_design(table, create, command);
  if (is_delta) {
    for (const FeatureRow& row : kFeatures) {
      const std::string key = formatted("spark.databricks.delta.properties.defaults.{}", row.key);
      if (const std::string* value = command.session.variables.setting(key))
        table.features.*row.feature = turns_on(*value);
    }
    read_features(create.storage.options, table.features);
    read_features(create.storage.properties, table.features);
    if ((table.features.column_defaults || table.features.type_widening) &&
        !command.dialect.has(kDeltaHasLaterFeatures)) {
      raise(error::kUnsupported, {}, {"a table feature that this release's Delta may lack"});
    }
  }
  if (!design.cluster_keys.empty() && !is_delta && !command.dialect.has(kSparkClustersTables))
    raise_parse_error(error::kNotAllowed, {"CLUSTER BY for a table that is not Delta's"});
  for (const ColumnDefinition& column : create.columns)
    check_column_value(column, column.type, table, command);
  check_column_uses(design.transforms, table, command);
  check_column_uses(design.cluster_keys, table, command);
  if (is_delta && !create.storage.bucket_columns.empty()) refuse_feature(table, "buckets");
  if (command.dialect.on_databricks()) return;
  if (design.has_constraints) refuse_feature(table, "constraints in CREATE TABLE", {}, true);
  if (is_iceberg && !design.cluster_keys.empty()) refuse_feature(table, "CLUSTER BY");
}

void check_column_value(const ColumnDefinition& column, Type type, const Table& table,
                        const Command& command) {
  const ColumnDetails& details = column.details;
  const bool is_delta = table.provider == &provider::kDelta;
  if (details.generation != Generation::None) {
    if (!is_delta || !command.dialect.on_databricks())
      refuse_feature(table, "generated columns in SQL", column.span, true);
    if (details.value != nullptr) analyzed_value(details.value, table, command);
  } else if (details.value != nullptr) {
    if (is_delta && command.dialect.has(kDeltaHasLaterFeatures)) {
      require_delta_feature(&DeltaFeatures::column_defaults, "DEFAULT", table, command);
    } else if (is_delta || table.provider->is_hive() ||
               (table.provider->is_v2() && table.catalog != kSessionCatalog)) {
      raise(error::kUnsupported, column.span, {"a default in such a table"});
    } else if (!contains(kFilesWithDefaults, table.provider)) {
      refuse_feature(table, "column defaults", column.span);
    }
    check_default(column, command.analysis.tree.without_char_types(type), command);
  }
}

void check_column_uses(List<ColumnUse> uses, const Table& table, const Command& command) {
  Tree& tree = command.analysis.tree;
  if (uses.empty()) return;
  const ExprVector columns = mapped(
      table.columns, [&](const Column& column) { return attribute_for(column, true, tree); });
  for (const ColumnUse& use : uses) {
    const ExprRef found =
        use.path.empty() ? nullptr : ColumnScope(tree, columns).try_find(use.path);
    if (found == nullptr)
      raise(error::kNoSuchTableColumn, use.span, {table.full_name(), join(use.path, ".")});
    if (use.transform.empty()) continue;
    if (table.provider == &provider::kDelta)
      refuse_feature(table, "partition transforms", use.span);
    if (table.provider == &provider::kIceberg &&
        !iceberg_transforms(use.transform, found->type, tree.dialect)) {
      raise(error::kBadTransform, use.span, {use.transform, type_name(found->type, tree.dialect)});
    }
  }
}

PlanRef analyzed_over(const Table& table, FunctionRef<PlanRef(PlanRef)> build,
                      const Command& command) {
  Tree& tree = command.analysis.tree;
  const ExprVector columns = mapped(table.columns, [&](const Column& column) {
    return attribute_for(column, column.nullable, tree);
  });
  RuleContext context(tree, command.analysis.catalog, analyzer_pipeline(command.dialect), nullptr);
  return context.run_and_check(build(tree.make(LocalRelation{{columns}})));
}

void refuse_feature(const Table& table, std::string_view feature, Span span, bool on_databricks) {
  require_known_format(*table.provider, feature, span);
  if (table.provider == &provider::kHudi || table.provider == &provider::kPaimon)
    raise(error::kUnsupported, span,
          {formatted("whether {} has {}", table.provider->name, feature)});
  SqlError failure(error::kFormatLacks, span, {table.full_name(), table.provider->name, feature});
  if (on_databricks && table.provider != &provider::kIceberg) {
    failure.notes.emplace_back(
        "Delta on Databricks has them; if this runs there, give --platform databricks");
  }
  throw failure;
}

void require_delta_feature(bool DeltaFeatures::*feature, std::string_view operation,
                           const Table& table, const Command& command) {
  // A declaration may leave out properties, and Databricks has defaults of its own.
  if (table.features.*feature || table.declared || command.dialect.on_databricks()) return;
  for (const FeatureRow& row : kFeatures) {
    if (row.feature != feature) continue;
    raise(error::kNeedsDeltaProperty, {},
          {operation, formatted("'delta.{}' = '{}'", row.key, row.value)});
  }
}

void set_delta_features(List<Property> properties, Table table, const Command& command) {
  read_features(properties, table.features);
  command.catalog.put(std::move(table));
}

}  // namespace sqlexplain
