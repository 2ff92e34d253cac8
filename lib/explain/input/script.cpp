#include "explain/input/script.hpp"

#include "explain/input/notebook.hpp"
#include "explain/input/scanner.hpp"

namespace sqlexplain {

Script::Script(std::string name, std::string text)
    : document_(std::make_shared<Document>(std::move(name), std::move(text))) {
  if (is_notebook_export(document_->text())) {
    notebook_sql_ = sql_of_notebook(document_->text());
    widgets_ = widgets_of_other_languages(document_->text());
  }
  SqlScanner scanner(is_notebook() ? notebook_sql_ : document_->text());
  bool inside = false;
  while (const Lexeme token = scanner.next_token()) {
    if (token.text[0] == ';') {
      inside = false;
      continue;
    }
    if (!inside) statements_.push_back({document_, token.offset});
    inside = true;
    statements_.back().end = token.offset + token.text.size();
  }
}

std::string_view Script::sql_at(const Location& place) const {
  if (!is_notebook()) return place.text();
  return std::string_view(notebook_sql_).substr(place.begin, place.end - place.begin);
}

}  // namespace sqlexplain
