#include "report/diagnostic.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "check/kinds.hpp"
#include "dialect/settings.hpp"

namespace sqlexplain {
namespace {

/// How much of a very long source line is shown before and after the start of the carets.
constexpr std::size_t kBytesBefore = 80;
constexpr std::size_t kBytesAfter = 120;

std::string as_shown(std::string_view source) {
  std::string shown;
  for (const char c : printable(source)) shown.append(c == '\t' ? 4 : 1, c == '\t' ? ' ' : c);
  return shown;
}

Colour colour_of(Severity severity) {
  return severity == Severity::Error     ? Colour::Red
         : severity == Severity::Warning ? Colour::Yellow
                                         : Colour::Blue;
}

void write_source(Output& out, const Finding& finding, const std::string& gutter) {
  const Location place = finding.place.as_seen();
  const std::string_view line = place.document->line_text(place.line());
  const std::size_t begin =
      character_start(line, place.begin - place.document->line_begin(place.line()));
  const bool fits = line.size() <= kBytesBefore + kBytesAfter;
  const std::size_t first = fits ? 0 : character_start(line, begin - std::min(begin, kBytesBefore));
  const std::size_t last = fits ? line.size() : character_start(line, begin + kBytesAfter);
  const std::size_t end = std::min(last, character_start(line, begin + (place.end - place.begin)));

  const std::string lead =
      formatted("{}{}", first > 0 ? "…" : "", as_shown(line.substr(first, begin - first)));
  const std::string marked = as_shown(line.substr(begin, end - begin));
  out.text(gutter + " |", Colour::Blue) << "\n";
  out.text(std::to_string(place.line()) + " | ", Colour::Blue);
  out.text(formatted("{}{}{}", lead, marked, as_shown(line.substr(end, last - end))));
  out << (last < line.size() ? "…\n" : "\n");
  out.text(gutter + " | ", Colour::Blue) << std::string(display_width(lead), ' ');
  const std::string carets(std::max<std::size_t>(1, display_width(marked)), '^');
  out.text(formatted("{}{}{}", carets, finding.label.empty() ? "" : " ", finding.label),
           colour_of(finding.severity))
      << "\n";
}

std::string setting_text(const KeyValue& entry) {
  const std::string assignment = formatted("{}={}", entry.first, entry.second);
  if (entry.first == setting::kAnsi.key)
    return formatted("{}{})", entry.second == "true" ? "--ansi (" : "--no-ansi (", assignment);
  if (entry.first == setting::kLegacyInterval.key && entry.second == "true")
    return formatted("--legacy-interval ({})", assignment);
  return formatted("--conf {}", assignment);
}

std::string promise_of(const Fix& fix) {
  if (!fix.has_same_result() && !fix.is_safe()) return "";
  const std::string_view where = fix.target_only ? ", on the newer release only" : "";
  if (fix.has_same_result()) return formatted(" [same result{}]", where);
  if (fix.remains == Impact::Corner) return formatted(" [same result here{}]", where);
  return formatted(" [same result here{}; the statement is then `{}`]", where,
                   impact_name(fix.remains.value_or(Impact::Changes)));
}

}  // namespace

std::string fix_text(const Fix& fix) {
  std::vector<std::string> parts = mapped(fix.settings, setting_text);
  if (!fix.sql.empty()) parts.push_back(fix.summary.empty() ? fix.sql : fix.summary);
  return formatted("{}{}{}{}", join(parts, " and "), fix.outcome.empty() ? "" : "; ", fix.outcome,
                   promise_of(fix));
}

std::string finding_text(const Finding& finding) {
  std::vector<std::string> lines = concatenated(std::vector{finding.message}, finding.notes);
  for (const Fix& fix : finding.fixes) lines.push_back("fix: " + fix_text(fix));
  return join(lines, "\n");
}

std::string explanation_of(const FindingKind& kind) {
  Output text;
  text << kind.summary << "\n";
  if (const Example& example = kind.example; !example.script.empty()) {
    text << "\nExample, for `sqlexplain check "
         << (example.from == example.to ? "--spark " : "--from ") << release_name(example.from);
    if (example.from != example.to) text << " --to " << release_name(example.to);
    if (!example.option.empty()) text << " " << example.option;
    (text << "`:\n\n").lines(formatted("{};", example.script), "  ");
  }
  if (kind.impact != Impact::Gap)
    text << "\nTo accept it on one statement:\n\n  -- sqlexplain: ignore " << kind.code << "\n";
  return text.buffer;
}

void write_diagnostic(Output& out, const Finding& finding, std::string_view heading) {
  const std::string gutter(std::to_string(finding.place.as_seen().line()).size(), ' ');
  out.text(heading.empty() ? severity_name(finding.severity) : heading,
           colour_of(finding.severity));
  if (finding.error_class.empty() && finding.code() != heading)
    out.text(formatted("[{}]", finding.code()), colour_of(finding.severity));
  out.text(formatted(": {}", finding.message), Colour::Bold) << "\n";
  out.text(gutter + "--> ", Colour::Blue).text(finding.place.label()) << "\n";
  write_source(out, finding, gutter);
  const auto write_note = [&](std::string_view note) {
    out.text(gutter + " = ", Colour::Blue).text(note) << "\n";
  };
  if (!finding.error_class.empty()) write_note(formatted("error class: {}", finding.error_class));
  for (const std::string& note : finding.notes) write_note(note);
  for (const Fix& fix : finding.fixes) write_note(formatted("fix: {}", fix_text(fix)));
}

}  // namespace sqlexplain
