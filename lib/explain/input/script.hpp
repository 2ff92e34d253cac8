#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/document.hpp"

namespace sqlexplain {

using KeyValue = std::pair<std::string, std::string>;

/// A document, cut into statements as `spark-sql` cuts it.
class Script {
 public:
  Script(std::string name, std::string text);

  const std::string& name() const { return document_->name(); }
  const std::shared_ptr<const Document>& document() const { return document_; }
  /// Each runs from its first token to its last, without the semicolon.
  const std::vector<Location>& statements() const { return statements_; }
  /// A statement's text before variables are replaced. In a notebook, cell markup is blank.
  std::string_view sql_at(const Location& place) const;

  bool is_notebook() const { return !notebook_sql_.empty(); }
  /// The defaults of the widgets that a notebook's Python or Scala cells create.
  const std::vector<KeyValue>& widgets() const { return widgets_; }

 private:
  std::shared_ptr<const Document> document_;
  std::string notebook_sql_;
  std::vector<KeyValue> widgets_;
  std::vector<Location> statements_;
};

}  // namespace sqlexplain
