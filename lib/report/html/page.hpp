#pragma once

#include "check/finding.hpp"
#include "report/json.hpp"

/// A page is a fixed frame of HTML, CSS and JavaScript from `../web/src`, with records of JSON
/// inside. Input reaches it only as strings of those records, which `data.d.ts` there describes.
namespace sqlexplain {

/// The build makes these, in `scripts/cmake/embed_pages.cmake`.
extern const std::string_view kExplainFrame;
extern const std::string_view kCheckFrame;

class Page {
 public:
  /// Writes the frame up to where the records go.
  Page(Output& out, std::string_view frame);

  void add(const Json& record);
  void finish();

 private:
  Output& out_;
  std::string_view rest_;
};

/// The text with escapes for its control characters, but with its line breaks.
std::string page_text(std::string_view text);

/// With its source lines, notes and fixes. `statement` bounds the lines around it.
Json finding_record(const Finding& finding, std::string_view heading, const Location& statement);

}  // namespace sqlexplain
