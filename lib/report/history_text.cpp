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
    const bool tells_place = !event.step || event.what == "pushed" || event.what == "moved";
    std::vector<std::string> hosts;
    for (const Form& form : List(event.forms).take(kMostFormsShown)) {
      const std::string host =
          tells_place && event.step ? form.host : form.host.substr(0, form.host.find(' '));
      if (!contains(hosts, host)) hosts.push_back(host);
    }
    out.text(formatted("{:{}}", event.what, kMargin.size()), Colour::Blue);
    out.text(event.step ? formatted("by {}", event.rule) : "", Colour::Bold);
    if (tells_place && !hosts.empty())
      out.text(formatted("{} {}", event.step ? ", to" : "in", listed(hosts)));
    out << (event.is_merged && !std::exchange(is_merged, true)
                ? "; from here on, with what is around it\n"
                : "\n");
    for (const Form& form : List(event.forms).take(kMostFormsShown)) {
      write_paragraph(out,
                      formatted("{}{}{}", form.text, form.type.empty() ? "" : " : ", form.type),
                      Colour::Plain, kMargin);
    }
    if (event.forms.size() > kMostFormsShown)
      out << kMargin << "and " << event.forms.size() - kMostFormsShown << " more\n";
    out.stream();
  }
}

}  // namespace sqlexplain
