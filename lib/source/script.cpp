#include "source/script.hpp"

#include <filesystem>

#include "parser/token_reader.hpp"
#include "source/blocks.hpp"
#include "source/hosts/embedding.hpp"
#include "source/hosts/jinja.hpp"
#include "source/notebook.hpp"

namespace sqlexplain {
namespace {

using StatementKind = WrittenStatement::Kind;

/// `spark-sql` drops these lines as it reads a file. Other comments stay in their statement.
bool is_dropped_line(const Lexeme& comment, std::string_view sql) {
  return comment.text.starts_with("--") &&
         (comment.offset == 0 || contains(std::string_view("\r\n"), sql[comment.offset - 1]));
}

StatementKind kind_in_script(std::string_view text, bool follows_comment) {
  const std::string word = to_lower(text.substr(0, text.find_first_of(" \t\r\n")));
  const bool leaves = word.size() == text.size() && (word == "exit" || word == "quit");
  if (!leaves && word != "source" && word != "dfs" && !word.starts_with('!'))
    return StatementKind::Sql;
  return follows_comment    ? StatementKind::HiddenCommand
         : word == "source" ? StatementKind::Source
                            : StatementKind::ClientCommand;
}

/// In a notebook, BEGIN … END and a function's body between `$$` have semicolons of their own.
bool takes_rest_of_cell(std::string_view statement) {
  TokenReader words(statement);
  if (!words.accept("CREATE")) return opens_block(statement);
  if (words.accept("OR")) words.next_token();
  if (words.accept("PROCEDURE")) return true;
  const std::size_t body = statement.find("$$");
  return body != statement.npos && statement.find("$$", body + 2) == statement.npos &&
         TokenReader(statement.substr(statement.find_last_not_of(" \t\r\n", body - 1) - 1))
             .accept("AS");
}

}  // namespace

void embed(WrittenStatement& statement, Embedding embedding) {
  statement.embedding = std::make_shared<Embedding>(std::move(embedding));
  statement.place = place_of(statement.embedding->sql);
  statement.text = statement.embedding->sql.text;
  statement.surroundings = statement.embedding->comments;
}

Excerpt as_written(const WrittenStatement& statement) {
  return statement.embedding ? excerpt_of(statement.embedding)
                             : Excerpt{statement.place, std::string(statement.text)};
}

Script::Script(DocumentRef text) : document(std::move(text)) {
  if (is_notebook_export(document->text())) {
    Notebook notebook = read_notebook(document->text());
    notebook_sql_ = std::make_shared<std::string>(std::move(notebook.sql));
    widgets = std::move(notebook.widgets);
  }
  split(is_notebook() ? *notebook_sql_ : document->text());
  add_surroundings();
  split_template();
}

Script::Script(DocumentRef text, Form form) : document(std::move(text)) {
  if (form == Form::Empty) return;
  if (form == Form::Cell) notebook_sql_ = std::make_shared<std::string>(document->text());
  split(document->text());
  add_surroundings();
}

bool Script::owns(const WrittenStatement& statement) const {
  return (statement.embedding ? statement.embedding->runner : statement.place.document.get()) ==
         document.get();
}

void Script::add_statements(const MappedText& sql) {
  Script plain(std::make_shared<Document>("", sql.text), Form::Plain);
  for (WrittenStatement& statement : plain.statements) {
    embed(statement, {sql.slice(statement.place.begin, statement.place.end), document.get(), false,
                      std::string(statement.surroundings)});
    statements.push_back(std::move(statement));
  }
}

/// Puts holes for a template's values. One that is too large for that stays a template.
void Script::split_template() try {
  const std::string_view text = document->text();
  if (is_notebook()) {
    for (WrittenStatement& statement : statements) {
      if (!may_have_jinja(statement.text)) continue;
      MappedText written = MappedText::of(document, statement.place.begin, statement.place.end);
      written.text = statement.text;
      if (MappedText sql = without_jinja(written); sql.size() > 0)
        embed(statement,
              {std::move(sql), document.get(), false, std::string(statement.surroundings)});
    }
    return;
  }
  const bool is_jinja = may_have_jinja(text);
  if (!is_jinja && !has_format_field(text)) return;
  const std::string model = uses_dbt(text) ? std::filesystem::path(name()).stem().string() : "";
  const MappedText sql = is_jinja ? without_jinja(MappedText::of(document), {model})
                                  : without_format_fields(MappedText::of(document));
  if (sql.text == text) return;
  statements.clear();
  add_statements(sql);
  if (!model.empty() && statements.size() == 1) {
    last_effects.push_back({HostEffect::Kind::Table, backquoted_if_needed(model), "",
                            statements[0].place, statements[0].embedding});
  }
} catch (const SqlError&) {
  return;
}

void Script::split(std::string_view sql) {
  TokenReader reader(sql);
  // To search again after a block without an END would be quadratic.
  bool blocks_end = true;
  while (true) {
    Lexeme token = reader.next();
    bool follows_comment = false;
    for (; token.is_blank(); token = reader.next())
      follows_comment |= token.kind == TokenKind::Comment && !is_dropped_line(token, sql);
    if (!token) return;
    if (token.text == ";") continue;

    // In `SET n=5 -- five`, the comment is part of the value.
    const bool is_set = token.is("SET") && !is_notebook();
    bool in_value = false;
    Location place{document, token.offset};
    for (; token && token.text != ";"; token = reader.next()) {
      in_value |= is_set && token.text == "=";
      const bool is_kept = token.kind == TokenKind::Comment && !is_dropped_line(token, sql);
      if (!token.is_blank() || (in_value && is_kept)) place.end = token.end();
      if (!is_set) reader.skip_plain_tokens();
    }
    if (is_notebook() && takes_rest_of_cell(sql.substr(place.begin, place.end - place.begin))) {
      // The semicolon that ends a cell is not in the document.
      for (; token && (token.text != ";" || document->text()[token.offset] == ';');
           token = reader.next()) {
        if (!token.is_blank()) place.end = token.end();
      }
    }
    if (!is_notebook() && blocks_end &&
        opens_block(sql.substr(place.begin, place.end - place.begin))) {
      const std::size_t end = place.begin + end_of_block(sql.substr(place.begin));
      blocks_end = end > place.begin;
      for (; token && (token.text != ";" || token.offset < end); token = reader.next()) {
        if (!token.is_blank()) place.end = token.end();
      }
    }
    const std::string_view text = sql.substr(place.begin, place.end - place.begin);
    const StatementKind kind = !is_notebook()            ? kind_in_script(text, follows_comment)
                               : is_widget_command(text) ? StatementKind::Widget
                                                         : StatementKind::Sql;
    statements.push_back({std::move(place), text, kind, is_notebook()});
  }
}

void Script::add_surroundings() {
  const std::string_view text = is_notebook() ? *notebook_sql_ : document->text();
  std::size_t begin = 0;
  for (std::size_t i = 0; i < statements.size(); ++i) {
    const std::size_t own_end = statements[i].place.end;
    const std::size_t next =
        i + 1 < statements.size() ? statements[i + 1].place.begin : text.size();
    const std::string_view gap = text.substr(own_end, next - own_end);
    const Lexeme semicolon = TokenReader(gap).next_token();
    const std::size_t end =
        own_end + std::min(gap.size(), gap.find('\n', semicolon ? semicolon.offset : gap.size()));
    statements[i].surroundings = text.substr(begin, end - begin);
    begin = end;
  }
}

}  // namespace sqlexplain
