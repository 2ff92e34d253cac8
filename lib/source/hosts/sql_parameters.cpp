// The values that `spark.sql` takes after the text: `args=` for `:name` and `?`, and PySpark's
// keywords for `{name}`.

#include "source/hosts/program_reader.hpp"
#include "source/hosts/string_methods.hpp"
#include "source/parameter_markers.hpp"
#include "source/variables.hpp"

namespace sqlexplain {
namespace {

/// A constant becomes a literal of SQL, and anything else a hole.
void append_literal(MappedText& out, const HostValue& value, std::string_view name,
                    const Origin& marker) {
  const std::optional<std::string> constant = value.is_known() ? value.exact() : std::nullopt;
  if (!constant) return out.append_hole(name, marker);
  out.append(value.is_string() ? string_literal(*constant) : *constant,
             marker.with(quoting::kFilled));
}

}  // namespace

MappedText ProgramReader::with_parameters(MappedText sql, At name) {
  Run values;
  std::map<std::string_view, Run> keywords;
  const std::vector<Argument> arguments = tokens_.arguments(name + 1);
  for (const auto& [keyword, value] : List(arguments).drop(1)) {
    if (keyword == "args" || (keyword.empty() && !tokens_.is(value.begin, "**"))) {
      values = value;
    } else if (keyword != "sqlQuery") {
      keywords[keyword] = value;
    }
  }
  if (!keywords.empty()) {
    sql = with_braces_filled(sql, [&](MappedText& out, std::string_view field,
                                      std::string_view rest, const Origin& origin) {
      const auto given = keywords.find(field);
      const bool is_plain = given != keywords.end() && rest.empty();
      append_literal(out, is_plain ? program_.value_of(given->second) : HostValue{},
                     formatted("{}{}", field, rest), origin);
    });
  }
  if (values.empty()) return sql;

  const std::map<std::string, Run> entries =
      program_.entries_of(values).value_or(std::map<std::string, Run>{});
  const std::vector<Run> items = program_.items_of(values).value_or(std::vector<Run>{});
  MappedText out{sql.document};
  std::size_t position = 0;
  std::size_t copied = 0;
  for (const ParameterMarker& marker : parameter_markers(sql.text)) {
    out.append(sql, copied, marker.begin);
    copied = marker.end;
    if (marker.name.empty()) {
      const Run item = position < items.size() ? items[position] : Run{};
      append_literal(out, item.empty() ? HostValue{} : program_.value_of(item),
                     item.empty() ? formatted("{}.{}", tokens_.text(values), position)
                                  : std::string(tokens_.text(item)),
                     sql.origins[marker.begin].with(quoting::kPositional));
      ++position;
    } else {
      const auto entry = entries.find(std::string(marker.name));
      append_literal(out, entry == entries.end() ? HostValue{} : program_.value_of(entry->second),
                     marker.name, sql.origin_of(marker.begin, marker.end));
    }
  }
  out.append(sql, copied, sql.size());
  return out;
}

}  // namespace sqlexplain
