// Partitions, properties and the other clauses that say how a table is stored.

#include <unordered_set>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "dialect/table_settings.hpp"
#include "parser/builder.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// CREATE TABLE LIKE refuses reserved properties too.
constexpr Behavior kLikeChecksProperties{since(v3_2)};

struct ReservedProperty {
  std::string_view key;
  Behavior reserved;
  bool also_of_databases = false;
};

constexpr ReservedProperty kReservedProperties[] = {
    {"location", {since(v3_0), &setting::kNoReservedProperties}, true},
    {"owner", {since(v3_0), &setting::kNoReservedProperties}, true},
    {"provider", {since(v3_0), &setting::kNoReservedProperties}},
    {"external", {since(v3_3), &setting::kNoReservedProperties}},
    {"is_managed_location", {since(v3_3), &setting::kNoReservedProperties}},
};

std::string without_gaps(Syntax syntax) {
  std::string text;
  for (std::size_t i = 0; i < syntax.token_count(); ++i) text += syntax.text_of(syntax.token(i));
  return text;
}

/// Spark keeps a partition's value as text, whatever kind of literal it was.
ExprRef partition_value(Syntax literal, Tree& tree) {
  if (!literal) return nullptr;
  const ScopedValue at(tree.origin, literal.span());
  if (literal.is(Tag::Text)) return tree.string_literal(build_text(literal, tree));
  if (tree.has_holes && has_hole(literal.text())) return tree.string_literal(literal.text());
  if (literal.is(Tag::Null) && !tree.dialect.enabled(setting::kNullPartitionIsText))
    return tree.null_literal(kString);
  if (tree.dialect.enabled(setting::kPartitionValuesAsWritten))
    return tree.string_literal(tree.arena.keep(without_gaps(literal)));
  const ExprRef value = build_expression(literal, tree);
  if (!value->is<Literal>() || value->type.is_interval() || value->type == kBinary)
    raise(error::kUnsupported, literal.span(), {"this kind of value in PARTITION"});
  return tree.string_literal(
      tree.arena.keep(literal_text(value->get<Literal>().value, value->type, tree.dialect)));
}

std::string_view property_part(Syntax part, Tree& tree) {
  if (!part) return {};
  const bool is_text = part.token().kind == TokenKind::String &&
                       part.last_token().kind == TokenKind::String && part.size() <= 1;
  return is_text ? build_text(part, tree) : part.text();
}

void check_row_format(Syntax row_format, Tree& tree) {
  for (const Syntax clause : row_format) {
    if (clause.token().is("LINES") && build_text(clause[0], tree) != "\n")
      raise(error::kNotAllowed, clause.span(), {"a line terminator other than '\\n'"});
  }
}

}  // namespace

PartitionSpec build_partition(Syntax partition, Tree& tree) {
  std::vector<std::string_view> names;
  ExprVector values;
  for (const Syntax entry : partition) {
    if (!entry[0].is(Tag::Name))
      raise(error::kUnsupported, entry.span(), {"an IDENTIFIER clause in PARTITION"});
    const std::string_view name = build_name(entry[0], tree);
    if (contains(names, name))
      raise(error::kDefinedTwice, entry.span(), {formatted("the partition column {}", name)});
    names.push_back(name);
    values.push_back(partition_value(entry[1], tree));
  }
  return {tree.arena.keep(names), tree.arena.keep(values), partition ? partition.span() : Span()};
}

List<Property> build_properties(Syntax list, PropertyOwner owner, Tree& tree) {
  std::vector<Property> properties;
  std::unordered_set<std::string_view> keys;
  for (const Syntax entry : list) {
    const std::string_view key = property_part(entry[0], tree);
    if (!keys.insert(key).second)
      raise(error::kDefinedTwice, entry.span(), {formatted("the property {}", key)});
    for (const ReservedProperty& row : kReservedProperties) {
      const bool applies = owner == PropertyOwner::Table ||
                           (owner == PropertyOwner::Database && row.also_of_databases);
      if (applies && key == row.key && tree.dialect.has(row.reserved))
        raise(error::kReservedProperty, entry.span(), {key});
    }
    properties.push_back({key, property_part(entry[1], tree), entry.span()});
  }
  return tree.arena.keep(properties);
}

StorageClauses build_storage(Syntax create, Tree& tree) {
  check_row_format(create[Tag::RowFormat], tree);
  const Syntax buckets = create[Tag::Buckets];
  const bool is_checked = !create.has(Tag::LikeTable) || tree.dialect.has(kLikeChecksProperties);
  const PropertyOwner owner = is_checked ? PropertyOwner::Table : PropertyOwner::Other;
  return {
      .options = build_properties(create[Tag::Options][0], PropertyOwner::Table, tree),
      .properties = build_properties(create[Tag::Properties], owner, tree),
      .has_location = create.has(Tag::Location),
      .delimited = create.has(Tag::RowFormat) && !create[Tag::RowFormat].has(Tag::Serde),
      .format_is_classes = create[Tag::StoredAs][0].is(Tag::Text),
      .bucket_columns = build_names(buckets[0], tree),
      .sort_columns = build_names(buckets.size() > 2 ? buckets[1] : Syntax(), tree),
      .bucket_count = buckets ? build_small_integer(buckets.last()) : 0,
  };
}

Statement build_table_command(Syntax command, Tree& tree) {
  const Syntax subject = command[Tag::Subject];
  const bool on_view = command.token(1).is("VIEW");
  const PropertyOwner owner = !subject  ? PropertyOwner::Database
                              : on_view ? PropertyOwner::Other
                                        : PropertyOwner::Table;
  const bool alters = command.token().is("ALTER");
  const List<Property> properties =
      build_properties(command[Tag::Properties], alters ? owner : PropertyOwner::Other, tree);
  if (!subject || !command.has(Tag::Token) ||
      !all_of(subject, [](Syntax part) { return part.is(Tag::Name); })) {
    return Skipped{};
  }
  std::vector<PartitionSpec> partitions;
  for (const Syntax part : command) {
    if (part.is(Tag::Partition)) partitions.push_back(build_partition(part, tree));
  }
  const Syntax serde = command[Tag::Serde];
  return TableCommand{.word = tree.arena.keep(to_upper(command[Tag::Token].text())),
                      .name = build_names(subject, tree),
                      .on_view = on_view,
                      .partitions = tree.arena.keep(partitions),
                      .properties = properties,
                      .serde = serde ? build_text(serde, tree) : ""};
}

}  // namespace sqlexplain
