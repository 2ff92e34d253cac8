#include "report/diagnostic.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "check/kinds.hpp"
#include "dialect/settings.hpp"
#include "parser/token_reader.hpp"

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

/// The places are in order, and begin on one line.
void write_source_line(Output& out, List<Location> places, std::size_t gutter,
                       std::string_view label, Colour colour) {
  const Document& document = *places[0].document;
  const std::uint32_t number = places[0].line();
  const std::string_view line = document.line_text(number);
  const auto offset = [&](std::uint32_t at) {
    return character_start(line, at - document.line_begin(number));
  };
  const std::size_t begin = offset(places[0].begin);
  const bool fits = line.size() <= kBytesBefore + kBytesAfter;
  const std::size_t first = fits ? 0 : character_start(line, begin - std::min(begin, kBytesBefore));
  const std::size_t last = fits ? line.size() : character_start(line, begin + kBytesAfter);

  std::string carets(first > 0 ? 1 : 0, ' ');
  std::size_t done = first;
  for (const Location& place : places) {
    const std::size_t from = std::clamp(offset(place.begin), done, last);
    const std::size_t to = std::clamp(offset(place.end), from, last);
    if (from == to && &place != places.begin()) continue;
    carets.append(display_width(as_shown(line.substr(done, from - done))), ' ');
    carets.append(std::max<std::size_t>(1, display_width(as_shown(line.substr(from, to - from)))),
                  '^');
    done = to;
  }
  const std::size_t lead = carets.find('^');
  out.text(formatted("{:>{}} | ", number, gutter), Colour::Blue);
  out.text(formatted("{}{}", first > 0 ? "…" : "", as_shown(line.substr(first, last - first))));
  out << (last < line.size() ? "…\n" : "\n");
  out.text(std::string(gutter, ' ') + " | ", Colour::Blue) << carets.substr(0, lead);
  out.text(formatted("{}{}{}", carets.substr(lead), label.empty() ? "" : " ", label), colour)
      << "\n";
}

void write_message(Output& out, const Finding& finding, std::string_view heading) {
  out.text(heading.empty() ? severity_name(finding.severity) : heading,
           colour_of(finding.severity));
  if (finding.error_class.empty() && finding.code() != heading)
    out.text(formatted("[{}]", finding.code()), colour_of(finding.severity));
  out.text(formatted(": {}", finding.message), Colour::Bold) << "\n";
}

void write_notes(Output& out, const Finding& finding, const std::string& gutter) {
  const auto write_note = [&](std::string_view note) {
    out.text(gutter + " = ", Colour::Blue).text(note) << "\n";
  };
  if (!finding.error_class.empty()) write_note(formatted("error class: {}", finding.error_class));
  for (const std::string& note : finding.notes) write_note(note);
  for (const Fix& fix : finding.fixes) write_note(formatted("fix: {}", fix_text(fix)));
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

/// Comments go too, since one may reach to the end of its line.
std::string without_line_breaks(std::string_view sql) {
  if (!contains(sql, '\n')) return std::string(sql);
  std::string line;
  TokenReader words(sql);
  std::uint32_t end = 0;
  while (const Lexeme word = words.next_token()) {
    line.append(word.offset > end ? " " : "").append(word.text);
    end = word.end();
  }
  return line;
}

}  // namespace

std::string fix_text(const Fix& fix) {
  std::vector<std::string> parts = mapped(fix.settings, setting_text);
  if (!fix.sql.empty())
    parts.push_back(without_line_breaks(fix.summary.empty() ? fix.sql : fix.summary));
  return formatted("{}{}{}{}", join(parts, " and "), fix.outcome.empty() ? "" : "; ", fix.outcome,
                   promise_of(fix));
}

std::string finding_text(const Finding& finding) {
  std::vector<std::string> lines = concatenated(std::vector{finding.message}, finding.notes);
  for (const Fix& fix : finding.fixes) lines.push_back("fix: " + fix_text(fix));
  return join(lines, "\n");
}

std::string_view heading_of(const Finding& finding) {
  return finding.severity == Severity::Note ? "note" : impact_name(impact_of(finding));
}

std::string places_text(std::size_t count, const Location& first) {
  return formatted("{}, {} {}", counted(count, "place"), count > 1 ? "first at" : "at",
                   first.label());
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
  if (kind.impact != Impact::NotAnalyzed)
    text << "\nTo accept it on one statement:\n\n  -- sqlexplain: ignore " << kind.code << "\n";
  return text.buffer;
}

void write_diagnostic(Output& out, const Finding& finding, std::string_view heading) {
  const Location place = finding.place.as_seen();
  const std::string gutter(std::to_string(place.line()).size(), ' ');
  write_message(out, finding, heading);
  out.text(gutter + "--> ", Colour::Blue).text(finding.place.label()) << "\n";
  out.text(gutter + " |", Colour::Blue) << "\n";
  write_source_line(out, {place}, gutter.size(), finding.label, colour_of(finding.severity));
  write_notes(out, finding, gutter);
}

void write_brief_diagnostic(Output& out, const Finding& finding, std::string_view heading) {
  write_message(out, finding, heading);
  write_notes(out, finding, " ");
}

void write_marked_lines(Output& out, List<Location> places) {
  const std::vector<Location> seen =
      mapped(places, [](const Location& at) { return at.as_seen(); });
  std::size_t gutter = 0;
  for (const Location& place : seen) gutter = std::max(gutter, std::to_string(place.line()).size());
  for (List<Location> rest = seen; !rest.empty();) {
    std::size_t count = 1;
    while (count < rest.size() && rest[count].document == rest[0].document &&
           rest[count].line() == rest[0].line())
      ++count;
    write_source_line(out, rest.take(count), gutter, "", Colour::Yellow);
    rest = rest.drop(count);
  }
}

}  // namespace sqlexplain
