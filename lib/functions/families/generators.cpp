// Functions that give rows. The type of each is an array of structs, one field for each column.
#include "functions/collection_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// A NULL element makes all the columns of `inline` NULL, and their types say so.
constexpr Behavior kInlineFollowsNullElements{since(v3_2)};

Type rows_of(const CallSite& site, List<Field> columns) {
  return site.tree.array_of(site.tree.struct_of(columns));
}

template <bool WithPosition>
Type exploded_type(const CallSite& site) {
  const Type input = site.type(0);
  std::vector<Field> columns;
  if (WithPosition) columns.push_back({"pos", kInt, false});
  if (input.is_map()) {
    columns.push_back({"key", input.key(), false});
    columns.push_back({"value", input.value(), input.contains_null()});
  } else {
    columns.push_back({"col", input.element(), input.contains_null()});
  }
  return rows_of(site, columns);
}

Mismatch check_exploded(const CallSite& site) {
  const Type input = site.type(0);
  return input.is_array() || input.is_map() ? Mismatch{} : wrong_type(0, Alternatives{Array, Map});
}

Type inlined_type(const CallSite& site) {
  const Type input = site.type(0);
  const bool adds_nulls = input.contains_null() && site.dialect.has(kInlineFollowsNullElements);
  return site.tree.array_of(adds_nulls ? site.tree.as_nullable(input.element()) : input.element());
}

Mismatch check_inlined(const CallSite& site) {
  return site.type(0).element().is_struct() ? Mismatch{} : wrong_shape(0, "an array of structs");
}

Mismatch check_row_count(const CallSite& site) {
  if (site.count() < 2) return wrong_count("a number of rows and some values");
  return site.type(0) == kInt ? positive_constant(site, 0) : wrong_type(0, kInt);
}

/// For a call with a valid number of rows. The last row may be short.
std::size_t stack_width(const CallSite& site) {
  const auto rows = static_cast<std::size_t>(constant_value(site, 0).integer());
  return (site.count() - 1 + rows - 1) / rows;
}

Type stacked_type(const CallSite& site) {
  const std::size_t width = check_row_count(site) ? 0 : stack_width(site);
  std::vector<Field> columns;
  for (std::size_t i = 0; i < width; ++i) {
    columns.push_back({site.tree.arena.keep("col" + std::to_string(i)), site.type(i + 1)});
  }
  return rows_of(site, columns);
}

Mismatch check_stack(const CallSite& site) {
  if (const Mismatch found = check_row_count(site)) return found;
  const std::size_t width = stack_width(site);
  for (std::size_t i = 1; i < site.count(); ++i) {
    const Type column = site.type(1 + (i - 1) % width);
    if (site.type(i) != column) {
      return {.kind = &mismatch::kStackColumnDiffers, .argument = i, .wanted = column};
    }
  }
  return {};
}

constexpr Function generator(std::string_view name, Parameter input, ResultType result,
                             Mismatch (*check)(const CallSite&), std::string_view example) {
  return {.name = name,
          .parameters = {input},
          .result = result,
          .nulls = Nulls::Never,
          .traits = Trait::Generator,
          .expects = expects_nothing,
          .check = check,
          .example = example};
}

template <FixedText Name>
ExprRef plain_generator(Tree& tree, Exprs arguments) {
  return make_call(tree, Name.characters, arguments);
}

void print_outer(Printer& printer, const Call& call) {
  printer << "generatorouter(" << call.arguments[0] << ")";
}

constexpr Function outer(std::string_view name, Parameter input, ExprRef (*plain)(Tree&, Exprs),
                         std::string_view example) {
  return {.name = name,
          .parameters = {input},
          .traits = Trait::Generator | Trait::OuterGenerator,
          .replacement = plain,
          .print = print_outer,
          .example = example};
}

constexpr Parameter kCollection = one_of(Array, Map);
constexpr Parameter kNamedCollection = named("collection", kCollection);
constexpr Parameter kNamedStructs = named("input", Array);

constexpr Function kGeneratorRows[] = {
    generator("explode", kNamedCollection, exploded_type<false>, check_exploded, "array(1, 2)")
        .with(Trait::Explodes),
    outer("explode_outer", kNamedCollection, plain_generator<"explode">, "array(1, 2)")
        .with(Trait::Explodes),
    generator("posexplode", kCollection, exploded_type<true>, check_exploded, "array(1, 2)")
        .with(Trait::ExplodesWithPosition)
        .limited_to(before(v3_5)),
    outer("posexplode_outer", kCollection, plain_generator<"posexplode">, "array(1, 2)")
        .limited_to(before(v3_5)),
    generator("inline", Array, inlined_type, check_inlined, "array(named_struct('id', 7))")
        .limited_to(before(v3_5)),
    outer("inline_outer", Array, plain_generator<"inline">, "array(named_struct('id', 7))")
        .limited_to(before(v3_5)),
    generator("posexplode", kNamedCollection, exploded_type<true>, check_exploded, "array(1, 2)")
        .with(Trait::ExplodesWithPosition)
        .limited_to(since(v3_5)),
    outer("posexplode_outer", kNamedCollection, plain_generator<"posexplode">, "array(1, 2)")
        .limited_to(since(v3_5)),
    generator("inline", kNamedStructs, inlined_type, check_inlined, "array(named_struct('id', 7))")
        .limited_to(since(v3_5)),
    outer("inline_outer", kNamedStructs, plain_generator<"inline">, "array(named_struct('id', 7))")
        .limited_to(since(v3_5)),
    {.name = "stack",
     .id = Fn::Stack,
     .parameters = {optional(Any)},
     .result = stacked_type,
     .nulls = Nulls::Never,
     .traits = Trait::Generator | Trait::Variadic,
     .expects = expects_nothing,
     .check = check_stack,
     .example = "2, 'a', 'b'"},
};

}  // namespace

Family generator_functions() { return family_of<kGeneratorRows>(); }

}  // namespace sqlexplain::rows
