#pragma once

#include "dialect/behaviors.hpp"
#include "dialect/query_settings.hpp"
#include "parser/grammar/combinators.hpp"

namespace sqlexplain::grammar {

using namespace behavior;

/// `!` can replace NOT only before an expression.
inline constexpr Behavior kBangIsOnlyAPrefix{since(v4_0), &setting::kBangIsNot};
/// A struct field needs no colon, and may be NOT NULL.
inline constexpr Behavior kOptionalFieldColon{since(v3_0)};
/// COLLATE after a value or a type.
inline constexpr Behavior kCollations{since(v4_0)};
/// TIMESTAMP WITHOUT TIME ZONE, TIME WITHOUT TIME ZONE and GEOMETRY(ANY).
inline constexpr Behavior kWordsAfterTypes{since(v4_1)};
/// `IDENTIFIER('name')` can stand wherever a name can.
inline constexpr Behavior kAnyNameCanBeAString{since(v4_1)};
/// Types such as INTERVAL YEAR TO MONTH.
inline constexpr Behavior kIntervalTypeFields{since(v3_2)};

struct Text;
struct Expression;
/// Spares every other name the attempt at `IDENTIFIER(…)`.
template <class... Rules>
struct AfterIdentifier {
  static bool match(TokenInput& in) {
    return in.token().is("IDENTIFIER") && matches<K<"IDENTIFIER">, Quiet<at<K<"(">>>, Rules...>(in);
  }
};
struct NameInString : AfterIdentifier<If<kAnyNameCanBeAString, Parens<Text>>> {};
struct Name : Node<Tag::Name, sor<NameInString, NameToken<&Token::name>>> {};
/// The name of a hint or of a unit, for which `IDENTIFIER('name')` cannot stand.
struct PlainName : Node<Tag::Name, NameToken<&Token::name>> {};
struct StrictName : Node<Tag::Name, sor<NameInString, NameToken<&Token::strict_name>>> {};
struct IdentifierClause
    : Node<Tag::QualifiedName, AfterIdentifier<sor<Parens<Text, star<K<"||">, Text>>,
                                                   Node<Tag::Identifier, Parens<Expression>>>>> {};
struct QualifiedName : sor<seq<IdentifierClause, not_at<Quiet<K<".">>>>,
                           Node<Tag::QualifiedName, Name, star<Quiet<K<".">>, Name>>> {};
struct NameList : Node<Tag::NameList, Parens<Commas<Name>>> {};

struct StringToken : OfKind<TokenKind::String, "a string"> {};
struct IntegerToken : OfKind<TokenKind::Integer, "an integer"> {};
struct NumberToken
    : sor<OfKind<TokenKind::Integer, "a number">, OfKind<TokenKind::Number, "a number">> {};
struct Text : Node<Tag::Text, StringToken> {};
struct Not : sor<K<"NOT">, Unless<kBangIsOnlyAPrefix, Quiet<K<"!">>>> {};
struct Comment : Node<Tag::Comment, K<"COMMENT">, StringToken> {};
struct NotNull : Node<Tag::NotNull, Not, K<"NULL">> {};

struct Type;
struct Field : Node<Tag::Field, Name, sor<K<":">, If<kOptionalFieldColon>>, Type,
                    opt<If<kOptionalFieldColon, NotNull>>, opt<Comment>> {};
struct IntervalUnitName : Mark<K<"YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND">> {};
struct ItemEnd;
struct Collation
    : If<kCollations, Node<Tag::Collate, K<"COLLATE">, sor<AtPlainWord, not_at<Quiet<ItemEnd>>>,
                           Name, star<Quiet<K<".">>, Name>>> {};
/// Databricks' SHOW CREATE TABLE spells out the collation that every string has.
struct PlainCollation : Quiet<Word<"COLLATE">, Word<"UTF8_BINARY">> {};
struct Type
    : Called<
          "a type",
          Nested<sor<
              Node<Tag::ArrayType, Words<"ARRAY", "<">, Type, K<">">>,
              Node<Tag::MapType, Words<"MAP", "<">, Type, K<",">, Type, K<">">>,
              Node<Tag::StructType, K<"STRUCT">,
                   sor<K<"<>">, seq<K<"<">, opt<Commas<Field>>, K<">">>>>,
              If<kIntervalTypeFields, Node<Tag::IntervalType, K<"INTERVAL">, IntervalUnitName,
                                           opt<K<"TO">, IntervalUnitName>>>,
              Node<Tag::CollatedType, Word<"STRING">, Quiet<Collation>>,
              Node<Tag::SimpleType, Name,
                   opt<Quiet<
                       Parens<Commas<Mark<sor<IntegerToken, If<kWordsAfterTypes, Word<"ANY">>>>>>>>,
                   opt<sor<Databricks<PlainCollation>, If<kWordsAfterTypes, Quiet<Word<"WITHOUT">>,
                                                          Words<"TIME", "ZONE">>>>>>>> {};

struct SchemaColumn : Node<Tag::Field, Name, Type, opt<NotNull>, opt<Comment>> {};
struct Schema : sor<seq<Node<Tag::StructType, Commas<SchemaColumn>>, End>, seq<Type, End>> {};

}  // namespace sqlexplain::grammar
