#pragma once

#include "parser/grammar/expressions.hpp"

// clang-format off
/// Pieces that several commands share.
namespace sqlexplain::grammar {

/// Where a command takes a string, several may follow one another, or a parameter marker stand.
inline constexpr Behavior kCommandStringsAreLiterals{since(v4_1)};
/// A table's name may have more than two parts, and a database's more than one.
inline constexpr Behavior kCatalogsInNames{since(v3_0)};
/// NAMESPACE and PROPERTIES, a database's clauses in any order, and its SET LOCATION.
inline constexpr Behavior kNamespaceCommands{since(v3_0)};

struct StatementEnd : at<sor<End, K<";">>> {};
/// A word that is read as the start of what follows if the statement parses only so: `DESC TABLE`.
template <class Optional, class... Following>
struct Perhaps : sor<seq<Optional, Following..., StatementEnd>, seq<Following..., StatementEnd>> {};
/// Keeps what is parsed here from being taken for a part of the enclosing command.
template <class... Rules>
struct Unused : Node<Tag::List, Rules...> {};

struct ParameterInCommand : Unmodelled<"a parameter marker in this place", Parameter> {};
struct String : sor<If<kCommandStringsAreLiterals, sor<plus<StringToken>, ParameterInCommand>>, StringToken> {};
struct Equals : K<"=", "=="> {};
struct Location : Node<Tag::Location, K<"LOCATION">, String> {};
struct Remark : seq<K<"COMMENT">, String> {};
struct IfExists : Node<Tag::IfExists, Words<"IF", "EXISTS">> {};
struct IfNotExists : Node<Tag::IfNotExists, K<"IF">, Not, K<"EXISTS">> {};
struct OrReplace : Node<Tag::Replace, Words<"OR", "REPLACE">> {};
struct Temporary : Node<Tag::Temporary, K<"TEMPORARY", "TEMP">> {};
struct Database : K<"DATABASE", "SCHEMA", "NAMESPACE"> {};

// Names that are never looked up.
struct AnyName : sor<seq<K<"IDENTIFIER">, Parens<Expression>>, Name> {};
struct AnyPath : seq<AnyName, star<Quiet<K<".">>, AnyName>> {};
struct TableName : sor<If<kCatalogsInNames, AnyPath>, seq<Name, opt<Quiet<K<".">>, Name>>> {};
struct DatabaseName : sor<If<kCatalogsInNames, AnyPath>, Name> {};
struct Subject : Node<Tag::Subject, TableName> {};
struct AnyNames : Parens<Commas<AnyName>> {};

struct PropertyKey : sor<String, AnyPath> {};
struct PropertyValue : sor<String, seq<AtPlainNumber, NumberToken>, K<"TRUE", "FALSE">> {};
/// Without `=`, the second of two strings is the value.
template <class Assigned>
struct Property : Node<Tag::Property, sor<seq<Unused<PropertyKey>, Equals, Unused<Assigned>>,
                                          seq<Unused<sor<StringToken, AnyPath>>, Unused<Assigned>>>> {};
template <class Assigned>
struct PropertiesOf : Node<Tag::Properties, Parens<Commas<Property<Assigned>>>> {};
struct Properties : PropertiesOf<PropertyValue> {};
struct PropertyKeys : Node<Tag::Properties, Parens<Commas<Node<Tag::Property, Unused<PropertyKey>>>>> {};

/// Every column has a value.
struct StaticPartition : Node<Tag::Partition, K<"PARTITION">,
    Parens<Commas<Node<Tag::PartitionValue, AnyName, Equals, sor<Literal, ParameterInCommand>>>>> {};

}  // namespace sqlexplain::grammar
// clang-format on
