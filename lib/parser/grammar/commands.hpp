#pragma once

#include "parser/grammar/alter.hpp"
#include "parser/grammar/databricks.hpp"
#include "parser/grammar/extensions.hpp"
#include "parser/grammar/maintenance.hpp"
#include "parser/grammar/row_changes.hpp"

// clang-format off
namespace sqlexplain::grammar {

/// SET CATALOG, and USE with the word DATABASE or SCHEMA.
inline constexpr Behavior kSetCatalog = or_on_databricks(since(v3_3));

/// Compound statements and session variables.
inline constexpr Behavior kScripting{since(v4_0)};
inline constexpr Behavior kSetTimeZoneCommand{since(v3_1)};
inline constexpr Behavior kExplainFormatted{since(v3_0)};
/// CREATE INDEX and DROP INDEX.
inline constexpr Behavior kIndexes{since(v3_3)};
/// Materialized views, streaming tables and flows.
inline constexpr Behavior kPipelines{since(v4_1)};
inline constexpr Behavior kDeclareSeveral{since(v4_1)};

struct AnyStatement;
struct ExplainMode : sor<Word<"EXTENDED">, Mark<Word<"CODEGEN", "COST">>, If<kExplainFormatted, Word<"FORMATTED">>> {};
struct Explain : Node<Tag::Explain, K<"EXPLAIN">, opt<ExplainMode>, Nested<AnyStatement>> {};

struct TimeZoneWords : If<kSetTimeZoneCommand, Words<"SET", "TIME", "ZONE">> {};
/// A setting's value alone may leave a comment open, as in `SET path = data/*`.
struct Set : sor<
    Node<Tag::SetTimeZone, TimeZoneWords, sor<Node<Tag::Text, String>, K<"LOCAL">, Unused<at<K<"INTERVAL">>, Literal>>>,
    If<kSetCatalog, Node<Tag::SetCatalog, K<"SET">, Word<"CATALOG">, sor<IdentifierClause, Name, Text>>, StatementEnd>,
    Node<Tag::Set, not_at<TimeZoneWords>, K<"SET">, RawText, opt<OfKind<TokenKind::Unclosed, "">>>,
    Node<Tag::Reset, K<"RESET">, RawText>> {};

struct VariableWord : K<"VAR", "VARIABLE"> {};
struct Declaration : seq<Node<Tag::List, sor<If<kDeclareSeveral, Commas<QualifiedName>>, QualifiedName>>, opt<not_at<K<"DEFAULT">>, Type>,
                         opt<Node<Tag::DefaultValue, sor<K<"DEFAULT">, Equals>, Expression>>, StatementEnd> {};
struct VariableAssignments : seq<sor<
    seq<Node<Tag::List, Parens<Commas<QualifiedName>>>, Equals, Parens<Query>>,
    Commas<Node<Tag::Assignment, QualifiedName, Equals, Expression>>>, StatementEnd> {};
struct VariableCommand : sor<
    Node<Tag::DeclareVariables, K<"DECLARE">, opt<OrReplace>, sor<seq<VariableWord, Declaration>, Declaration>>,
    Node<Tag::SetVariables, K<"SET">, VariableWord, VariableAssignments>,
    Node<Tag::DropVariable, K<"DROP">, Temporary, VariableWord, opt<IfExists>, QualifiedName>> {};

/// The text of EXECUTE IMMEDIATE may be any constant, and not only a literal or a variable.
inline constexpr Behavior kImmediateTextIsExpression{since(v4_1)};
struct ExecuteImmediate : Node<Tag::ExecuteImmediate, Word<"EXECUTE">, Word<"IMMEDIATE">,
    sor<If<kImmediateTextIsExpression, Expression>, Text, Node<Tag::ColumnInString, QualifiedName>>,
    opt<K<"INTO">, Node<Tag::Columns, Commas<QualifiedName>>>,
    opt<K<"USING">, sor<seq<Parens<Node<Tag::Items, Commas<Named>>>, StatementEnd>, Node<Tag::Items, Commas<Named>>>>> {};

struct Command : sor<
    DatabricksCommand, FormatCommand, CreateTable, CreateView, CreateSourceView, CreateDatabase, CreateFunction, Alter,
    Node<Tag::Drop, K<"DROP">, opt<Temporary>, Mark<sor<K<"TABLE", "VIEW", "FUNCTION">, Database>>, opt<IfExists>,
         QualifiedName, opt<sor<Node<Tag::Cascade, K<"CASCADE">>, K<"RESTRICT", "PURGE">>>>,
    Node<Tag::Use, K<"USE">, sor<seq<sor<K<"NAMESPACE">, If<kSetCatalog, Database>>, QualifiedName>, QualifiedName>>,
    Node<Tag::CacheAs, CacheTable<QualifiedName>, opt<K<"AS">>, Query>,
    If<kScripting, sor<VariableCommand, ExecuteImmediate>>,
    Unmodelled<"SQL scripting", If<kScripting, sor<K<"BEGIN", "CALL">, seq<Name, Words<":", "BEGIN">>>>>,
    RowChange,
    Unmodelled<"an index", If<kIndexes, K<"CREATE", "DROP">, Quiet<Word<"INDEX">>>>,
    Unmodelled<"a declarative pipeline", If<kPipelines, K<"CREATE">,
               Quiet<sor<Word<"FLOW">, seq<Word<"MATERIALIZED">, K<"VIEW">>, seq<Word<"STREAMING">, K<"TABLE">>>>>>,
    Set, Explain,
    Node<Tag::Skipped, sor<Maintenance, Show, Describe, Extension>>,
    DescribeQuery> {};

struct AnyStatement : Called<"a statement", sor<seq<Query, StatementEnd>, Inserts, Command>> {};
struct Statement : seq<AnyStatement, star<Quiet<K<";">>>, End> {};

/// Inside BEGIN … END, SET may have the word VAR.
inline constexpr Behavior kScriptsAllowSetVar = or_on_databricks(before(v4_1));
/// What stands between the keywords of BEGIN … END: a statement, or a condition with its first word.
struct BlockPart : sor<
    seq<Node<Tag::Condition, Word<"IF", "ELSEIF", "WHILE", "UNTIL", "CASE", "WHEN">, Expression>, End>,
    seq<Node<Tag::SetVariables, K<"SET">, VariableAssignments>, End>,
    Unmodelled<"a cursor", sor<Word<"OPEN", "FETCH", "CLOSE">, seq<K<"DECLARE">, Name, opt<Word<"ASENSITIVE", "INSENSITIVE">>, Word<"CURSOR">>>>,
    Unmodelled<"this statement of a script", Databricks<Word<"SIGNAL", "RESIGNAL", "GET">>>,
    If<kScriptsAllowSetVar, at<Quiet<K<"SET">, VariableWord>>, Statement>,
    seq<not_at<Quiet<K<"SET", "RESET">>>, Statement>> {};

}  // namespace sqlexplain::grammar
// clang-format on
