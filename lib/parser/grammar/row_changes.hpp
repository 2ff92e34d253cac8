#pragma once

#include "parser/grammar/queries.hpp"

// clang-format off
/// MERGE, UPDATE and DELETE.
namespace sqlexplain::grammar {

inline constexpr Behavior kRowChanges{since(v3_0)};
/// WHEN NOT MATCHED BY SOURCE, and BY TARGET.
inline constexpr Behavior kMergeBySource{since(v3_4)};
inline constexpr Behavior kMergeWithSchemaEvolution{since(v4_0)};

template <class Following>
struct AliasBefore : opt<Node<Tag::Alias, opt<K<"AS">>, AliasFollowedBy<Following>>> {};
template <class Following>
struct ChangedTable : Node<Tag::Table, QualifiedName, opt<ReadOptions>, AliasBefore<Following>> {};

struct Assignments : seq<K<"SET">, Commas<Node<Tag::Assignment, QualifiedName, Equals, Expression>>> {};
struct AllColumns : Node<Tag::Star, K<"*">> {};
struct Guard : opt<Node<Tag::Where, K<"AND">, Expression>> {};
template <class... Actions>
struct Then : seq<Guard, K<"THEN">, sor<Actions...>> {};
struct Deletes : Mark<K<"DELETE">> {};
struct Updates : seq<Mark<K<"UPDATE">>, Assignments> {};

struct WhenMatched : Node<Tag::RowClause, K<"WHEN">, Word<"MATCHED">,
    Then<Deletes, seq<Mark<K<"UPDATE">>, K<"SET">, AllColumns>, Updates>> {};
struct WhenNotMatched : Node<Tag::RowClause, K<"WHEN">, Node<Tag::Not, Not>, Word<"MATCHED">,
    opt<If<kMergeBySource, K<"BY">, Word<"TARGET">>>,
    Then<seq<Mark<K<"INSERT">>, sor<AllColumns, seq<Node<Tag::Columns, Parens<Commas<QualifiedName>>>, K<"VALUES">,
                                                    Node<Tag::List, Parens<Commas<Expression>>>>>>>> {};
struct WhenNotMatchedBySource : Node<Tag::RowClause, K<"WHEN">, Node<Tag::Not, Not>, Word<"MATCHED">,
    If<kMergeBySource, K<"BY">, Word<"SOURCE">>, Then<Deletes, Updates>> {};

struct MergeSource : sor<ChangedTable<K<"ON">>, Node<Tag::AliasedQuery, Parens<Query>, AliasBefore<K<"ON">>>> {};
struct Merge : seq<K<"MERGE">, opt<If<kMergeWithSchemaEvolution, Mark<K<"WITH">, K<"SCHEMA">, Word<"EVOLUTION">>>>,
    K<"INTO">, ChangedTable<K<"USING">>, K<"USING">, MergeSource, Node<Tag::Where, K<"ON">, Expression>,
    star<WhenMatched>, star<WhenNotMatched>, star<WhenNotMatchedBySource>> {};
struct Update : seq<K<"UPDATE">, ChangedTable<K<"SET">>, Node<Tag::RowClause, Assignments>, opt<Where>> {};
struct Delete : seq<Words<"DELETE", "FROM">, ChangedTable<sor<K<"WHERE", ";">, End>>, opt<Where>> {};

struct RowChange : If<kRowChanges, Node<Tag::Query, opt<Ctes>, Node<Tag::ChangeRows, sor<Merge, Update, Delete>>>> {};

}  // namespace sqlexplain::grammar
// clang-format on
