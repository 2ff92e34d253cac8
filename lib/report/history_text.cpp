// The history of an expression as text.

#include <utility>

#include "report/diagnostic.hpp"
#include "report/listing.hpp"
#include "report/text_report.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostFormsShown = 3;
constexpr std::string_view kMargin = "           ";

}  // namespace

void write_text(Output& out, const History& history, std::string_view side) {
  write_heading(out,
                formatted("History of {}{}{}", opening_words(history.place.as_seen().text(), 48),
                          side.empty() ? "" : ", on ", side));
  write_marked_lines(out, {history.place});
  bool is_merged = false;
  for (const Event& event : history.events) {
    const bool tells_place =
        !event.step || contains(Names{"pushed", "moved", "planned"}, event.what);
    std::vector<std::string> hosts;
    std::vector<std::string> texts;
    for (const Form& form : event.forms) {
      const std::string host = event.step ? form.host : form.host.substr(0, form.host.find(' '));
      if (hosts.size() < kMostFormsShown && !contains(hosts, host)) hosts.push_back(host);
      const std::string text = form.type.empty() ? form.text : form.text + " : " + form.type;
      if (!contains(texts, text)) texts.push_back(text);
    }
    out.text(formatted("{:{}}", event.what, kMargin.size()), Colour::Blue);
    out.text(event.step ? formatted("by {}", event.rule) : "", Colour::Bold);
    if (tells_place && !hosts.empty())
      out.text(formatted("{} {}", event.step ? ", to" : "in", listed(hosts)));
    out << (event.is_merged && !std::exchange(is_merged, true)
                ? "; from here on, with what is around it\n"
                : "\n");
    for (const std::string& text : List(texts).take(kMostFormsShown))
      write_paragraph(out, text, Colour::Plain, kMargin);
    if (texts.size() > kMostFormsShown)
      out << kMargin << "and " << texts.size() - kMostFormsShown << " more\n";
    out.stream();
  }
}

}  // namespace sqlexplain
