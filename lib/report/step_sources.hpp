#pragma once

#include "report/plan_parts.hpp"

/// From a step back to the SQL.
namespace sqlexplain {

/// The text behind what the step changed, added, removed or moved. In order.
std::vector<Span> touched_spans(const Step& step, const Origins& origins);

/// Such as "lines 3-5, 9". A statement of one line gets columns, and a view's text its file.
std::string lines_text(List<Span> spans, const Analysis& analysis);

/// The view or function whose own query the step belongs to. Empty for any other step.
std::string_view view_of(const Step& step);

}  // namespace sqlexplain
