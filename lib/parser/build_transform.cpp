#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/table_settings.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// The delimiters of TRANSFORM are kept as written, with their quotes, and are not checked.
constexpr Behavior kTransformKeepsRawDelimiters{before(v3_0)};
/// A script's last column takes the rest of the line.
constexpr Behavior kTransformTakesRestInLastColumn{since(v3_1)};
constexpr Behavior kLineTerminatorIsChecked{since(v3_1)};

/// How one direction of the script's pipe is written, each part as plan text shows it.
struct PipeFormat {
  std::string delimiters;
  std::string serde = "None";
  std::string properties;
  std::string record_class = "None";
};

std::string delimiter_entry(Syntax clause, Tree& tree) {
  const Token& word = clause.token();
  const std::string_view key = word.is("FIELDS")       ? "FIELD"
                               : word.is("COLLECTION") ? "COLLITEMS"
                               : word.is("MAP")        ? "MAPKEYS"
                               : word.is("LINES")      ? "LINES"
                                                       : "NULL";
  const bool raw = tree.dialect.has(kTransformKeepsRawDelimiters);
  const std::string_view value = raw ? clause[0].text() : build_text(clause[0], tree);
  if (tree.dialect.has(kLineTerminatorIsChecked) && word.is("LINES") && value != "\n")
    raise(error::kNotAllowed, clause.span(), {"a line terminator other than '\\n'"});
  return formatted("(TOK_TABLEROWFORMAT{},{})", key, value);
}

PipeFormat pipe_format(Syntax row_format, std::string_view record_class, Tree& tree) {
  if (row_format.has(Tag::Serde))
    raise(error::kUnsupported, row_format.span(), {"TRANSFORM with a serde"});
  if (row_format) {
    auto clauses = mapped(row_format, [](Syntax clause) { return clause; });
    // Spark ignores the escape character, and lists a checked line terminator last.
    std::erase_if(clauses, [](Syntax clause) { return clause.token().is("ESCAPED"); });
    if (tree.dialect.has(kLineTerminatorIsChecked)) {
      std::stable_partition(clauses.begin(), clauses.end(),
                            [](Syntax clause) { return !clause.token().is("LINES"); });
    }
    return {
        join(mapped(clauses, [&](Syntax clause) { return delimiter_entry(clause, tree); }), ", ")};
  }
  if (tree.dialect.has(behavior::kTransformReadsAQuery) && !has_metastore(tree.dialect)) return {};
  const bool takes_rest = tree.dialect.has(kTransformTakesRestInLastColumn);
  return {"", "Some(org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe)",
          formatted("(field.delim,\t){}",
                    takes_rest ? ", (serialization.last.column.takes.rest,true)" : ""),
          formatted("Some(org.apache.hadoop.hive.ql.exec.{})", record_class)};
}

}  // namespace

PlanRef build_transform(Syntax transform, Exprs inputs, PlanRef child, Tree& tree) {
  if (const Syntax named = transform[Tag::RecordClass])
    raise(error::kNotAllowed, named.span(), {"a record reader or writer"});
  if (transform.has(Tag::Distinct) || transform.has(Tag::All))
    raise(error::kNotAllowed, transform.span(), {"DISTINCT or ALL in TRANSFORM"});
  if (inputs.empty() && transform[Tag::Items].has(Tag::Named))
    raise(error::kNotAllowed, transform.span(), {"an alias in TRANSFORM"});

  const Syntax script = transform[Tag::Text];
  Syntax formats[2];
  for (const Syntax part : transform) {
    if (part.is(Tag::RowFormat)) formats[part.span().begin < script.span().begin ? 0 : 1] = part;
  }
  ExprVector output = mapped(transform[Tag::Columns], [&](Syntax column) {
    return tree.column(build_name(column[0], tree),
                       column[1] ? tree.without_char_types(build_type(column[1], tree)) : kString);
  });
  const bool schemaless = output.empty();
  if (schemaless) output = {tree.column("key", kString), tree.column("value", kString)};
  const PipeFormat in = pipe_format(formats[0], "TextRecordReader", tree);
  const PipeFormat out = pipe_format(formats[1], "TextRecordWriter", tree);
  const std::string text =
      formatted("ScriptInputOutputSchema(List({}),List({}),{},{},List({}),List({}),{},{},{})",
                in.delimiters, out.delimiters, in.serde, out.serde, in.properties, out.properties,
                in.record_class, out.record_class, schemaless ? "true" : "false");
  return tree.make(ScriptTransform{inputs, build_text(script, tree), {output}, text, child});
}

}  // namespace sqlexplain
