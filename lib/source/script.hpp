#pragma once

#include <optional>

#include "base/document.hpp"
#include "base/text.hpp"
#include "diagnostics/error.hpp"
#include "dialect/dialect.hpp"
#include "source/hosts/effect.hpp"
#include "source/passed_over.hpp"

namespace sqlexplain {

struct MappedText;

namespace error {
inline constexpr ErrorKind kUnreadSource{"UNREAD_SOURCE", "this file was not read: {0}",
                                         ErrorNature::Unsupported};
}  // namespace error

/// A statement as it stands in its file.
struct WrittenStatement {
  enum class Kind : std::uint8_t {
    Sql,
    /// `!ls`, `dfs -ls` and `exit`, which `spark-sql` keeps from Spark.
    ClientCommand,
    /// `source FILE`. Its `obstacle` says why the file's statements do not follow it.
    Source,
    /// Either of those after a comment, which makes `spark-sql` send it to Spark.
    HiddenCommand,
    /// CREATE WIDGET or REMOVE WIDGET, which a notebook keeps from Spark.
    Widget,
  };

  /// From its first token to its last, without the semicolon.
  Location place;
  /// The bytes at `place`, with blanks for a notebook's markup, or else those of `embedding`.
  std::string_view text;
  Kind kind = Kind::Sql;
  bool in_notebook = false;
  /// The stretch whose comments are about it: those before it, and after it on its last line.
  std::string_view surroundings;
  std::string obstacle;
  /// It comes from a file of `-i`, which `spark-sql` runs in silence.
  bool is_initial = false;
  /// Set if it stands in a program, a Jupyter notebook or a template.
  std::shared_ptr<const Embedding> embedding;
  /// What host code does to the session before it.
  std::vector<HostEffect> effects;
};

/// Gives the statement the text, the comments and the place of an embedding.
void embed(WrittenStatement& statement, Embedding embedding);
/// The statement with nothing replaced.
Excerpt as_written(const WrittenStatement& statement);

/// What the project file says of a script's part of the repository.
struct ScriptSettings {
  std::optional<Release> release;
  std::optional<Platform> platform;
  std::string database;
  /// Settings and variables. A later one wins.
  std::vector<KeyValue> values;
};

/// A document, cut into statements as `spark-sql` or a notebook cuts it. A copy shares the text.
class Script {
 public:
  enum class Form : std::uint8_t {
    Plain,
    /// One cell of a notebook, without markup.
    Cell,
    /// Another reader adds the statements.
    Empty,
  };

  /// For a script, which may be a template, or a Databricks export.
  explicit Script(DocumentRef text);
  Script(DocumentRef text, Form form);
  Script(std::string name, std::string text)
      : Script(std::make_shared<Document>(std::move(name), std::move(text))) {}

  /// Cuts a text that was made from the document.
  void add_statements(const MappedText& sql);

  const std::string& name() const { return document->name(); }
  bool is_notebook() const { return notebook_sql_ != nullptr; }
  /// Notebooks on one cluster see each other's global temporary views, and so do an application's
  /// files.
  bool shares_application() const { return is_notebook() || is_host; }
  /// False for a statement of a file that it sources or runs.
  bool owns(const WrittenStatement& statement) const;

  DocumentRef document;
  std::vector<WrittenStatement> statements;
  /// The defaults of the widgets that a notebook's Python or Scala cells create.
  std::vector<KeyValue> widgets;
  std::vector<PassedOver> passed_over;
  /// What host code does after the last statement.
  std::vector<HostEffect> last_effects;
  ScriptSettings settings;
  /// It is a program or a Jupyter notebook, and so no input unless it has statements.
  bool is_host = false;

 private:
  void split(std::string_view sql);
  void add_surroundings();
  void split_template();

  std::shared_ptr<const std::string> notebook_sql_;
};

}  // namespace sqlexplain
