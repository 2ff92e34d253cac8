#include "report/html/page.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "report/diagnostic.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kRecordsMark = "<!-- records -->";
constexpr std::uint32_t kLinesAround = 1;
constexpr std::uint32_t kMostBytesAround = 240;
constexpr std::uint32_t kMostBytesMarked = 600;

Json snippet_of(const Location& written, const Location& statement) {
  const Location place = written.as_seen();
  const Location whole = statement.as_seen();
  const Document& document = *place.document;
  const std::string_view text = document.text();
  const bool is_own =
      whole.document == place.document && whole.begin <= place.begin && place.end <= whole.end;
  const Location& bounds = is_own ? whole : place;
  const std::size_t end =
      character_start(text, std::min(place.end, place.begin + kMostBytesMarked));
  const std::uint32_t first = std::max(place.line(), bounds.line() + kLinesAround) - kLinesAround;
  const std::uint32_t last =
      std::min(document.line_of(end) + kLinesAround, document.line_of(bounds.end));
  const std::size_t lines_begin = document.line_begin(first);
  const std::size_t lines_end =
      std::max(end, document.line_begin(last) + document.line_text(last).size());
  const std::size_t from = character_start(
      text, std::max<std::size_t>(lines_begin + kMostBytesAround, place.begin) - kMostBytesAround);
  const std::size_t to =
      end < place.end ? end : character_start(text, std::min(lines_end, end + kMostBytesAround));
  return {{"line", document.line_of(from)},
          {"before",
           (from > lines_begin ? "…" : "") + page_text(text.substr(from, place.begin - from))},
          {"marked", page_text(text.substr(place.begin,
                                           std::max<std::size_t>(end, place.begin) - place.begin))},
          {"after", page_text(text.substr(end, to - end)) + (to < lines_end ? "…" : "")}};
}

}  // namespace

Page::Page(Output& out, std::string_view frame) : out_(out) {
  const std::size_t mark = frame.find(kRecordsMark);
  out_ << frame.substr(0, mark);
  rest_ = frame.substr(mark + kRecordsMark.size());
}

void Page::add(const Json& record) {
  out_ << R"(<script type="application/json">)";
  const std::string line = json_line(record);
  // Without a `<`, no text can end the element or open a comment in it.
  std::string_view rest = line;
  for (std::size_t at = 0; (at = rest.find('<')) != rest.npos; rest.remove_prefix(at + 1))
    out_ << rest.substr(0, at) << "\\u003c";
  (out_ << rest << "</script>\n").stream();
}

void Page::finish() { out_ << rest_; }

std::string page_text(std::string_view text) {
  std::string shown;
  for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != text.npos;) {
    shown.append(printable(text.substr(0, end))).append("\n");
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  return shown + printable(text);
}

Json finding_record(const Finding& finding, std::string_view heading, const Location& statement) {
  std::vector<std::string> notes = finding.notes;
  if (!finding.label.empty()) notes.insert(notes.begin(), finding.label);
  if (!finding.error_class.empty())
    notes.push_back(formatted("error class: {}", finding.error_class));
  return {{"heading", heading},
          {"code", finding.code()},
          {"severity", severity_name(finding.severity)},
          {"message", printable(finding.message)},
          {"place", printable(finding.place.label())},
          {"snippet", snippet_of(finding.place, statement)},
          {"notes", mapped(notes, printable)},
          {"fixes", mapped(finding.fixes, [](const Fix& fix) { return page_text(fix_text(fix)); })},
          {"others", mapped(finding.other_places,
                            [](const Location& place) { return printable(place.label()); })}};
}

}  // namespace sqlexplain
