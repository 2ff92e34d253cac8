// `sqlexplain rules ERROR_CLASS` and `sqlexplain rules errors`.

#include "report/error_classes.hpp"

#include "app/lookup.hpp"
#include "base/text.hpp"
#include "check/kinds.hpp"
#include "report/json.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

std::vector<std::string_view> codes_of(const ErrorClass& error) {
  return mapped(error.findings, [](const FindingKind* kind) { return kind->code; });
}

void write_json_of(Output& out, const ErrorClass& error) {
  out << json_line({{"class", error.name},
                    {"meaning", error.meaning},
                    {"messages", error.messages},
                    {"findings", codes_of(error)}})
      << "\n";
}

void write_text_of(Output& out, const ErrorClass& error) {
  const bool rejects = contains(codes_of(error), "rejected");
  out.text(error.name, Colour::Bold)
      << (!error.when_run ? " (Spark rejects the statement)\n"
          : rejects       ? " (Spark rejects the statement, or it fails when it runs)\n"
                          : " (the statement fails when it runs)\n");
  if (!error.meaning.empty()) write_paragraph(out << "\n", error.meaning, Colour::Plain);
  if (!error.messages.empty()) out << "\nIn sqlexplain's words:\n";
  for (const std::string& message : error.messages)
    write_paragraph(out, message, Colour::Plain, "  ");
  out << "\nFindings of `sqlexplain check` that predict it:\n";
  for (const FindingKind* kind : error.findings) {
    (out << "  ").text(kind->code, Colour::Bold) << " (" << impact_name(kind->impact) << ")\n";
    write_paragraph(out, kind->summary, Colour::Plain, "    ");
  }
  out << "\n`sqlexplain rules " << error.findings.front()->code << "` has an example.\n";
}

}  // namespace

bool show_error_classes(const Request& request, Output& out) {
  const bool is_text = request.format == "text";
  if (request.name == "errors") {
    std::vector<Row> rows;
    for (const std::string_view name : error_class_names()) {
      const ErrorClass error = *find_error_class(name);
      if (!is_text) write_json_of(out, error);
      rows.push_back({error.name, join(Names(codes_of(error)), ", ")});
    }
    if (is_text) write_listing(out, request, {"class", "findings"}, rows);
    return true;
  }
  if (const std::optional<ErrorClass> error = find_error_class(request.name)) {
    (is_text ? write_text_of : write_json_of)(out, *error);
    return true;
  }
  // No rule has an underscore in its name.
  if (!contains(request.name, '_')) return false;
  const std::vector<std::string> similar = similar_names(request.name, error_class_names());
  throw UsageError(formatted("the error class {} is not known; {}", request.name,
                             similar.empty()
                                 ? "`sqlexplain rules errors` lists those that are"
                                 : formatted("did you mean {}?", join(similar, " or "))));
}

}  // namespace sqlexplain
