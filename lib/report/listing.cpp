#include "report/listing.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sqlexplain {

void write_rows(Output& out, const std::vector<Row>& rows, std::string_view margin) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = display_width(row[i]);
      if (width <= kWidestColumn) widths[i] = std::max(widths[i], width);
    }
  }
  for (const Row& row : rows) {
    std::string line(margin);
    for (std::size_t i = 0; i < row.size(); ++i) {
      line.append(row[i]).append(2 + widths[i] - std::min(widths[i], display_width(row[i])), ' ');
    }
    out.text(line.substr(0, line.find_last_not_of(' ') + 1)) << "\n";
    out.stream();
  }
}

void write_paragraph(Output& out, std::string_view text, Colour colour, std::string_view margin) {
  const std::size_t room = out.width - std::min(out.width, margin.size());
  while (room > 0 && text.size() > room && display_width(text) > room) {
    const std::size_t cut = std::min(text.rfind(' ', room), text.find(' ', room));
    if (cut == text.npos) break;
    (out << margin).text(text.substr(0, cut), colour) << "\n";
    text.remove_prefix(cut + 1);
  }
  (out << margin).text(text, colour) << "\n";
}

void write_heading(Output& out, std::string_view title) {
  write_paragraph(out << "\n", formatted("== {} ==", title), Colour::Bold);
}

}  // namespace sqlexplain
