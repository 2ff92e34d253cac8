#pragma once

#include "parser/grammar/names_and_types.hpp"

// clang-format off
namespace sqlexplain::grammar {

/// Any word parses as an interval unit, and so does INTERVAL without one.
inline constexpr Behavior kAnyWordIsIntervalUnit{before(v3_4)};
/// A number in an interval literal or a property has no exponent.
inline constexpr Behavior kPlainNumbersLackExponent{since(v3_0)};
/// A sign may stand before the string of an interval literal.
inline constexpr Behavior kIntervalTextTakesSign{since(v3_2)};
/// `f(name => value)`.
inline constexpr Behavior kNamedArguments = or_on_databricks(since(v3_5));
/// `TABLE(t)` as an argument of a table function.
inline constexpr Behavior kTableArguments = or_on_databricks(since(v3_5));
/// PARTITION BY after such an argument.
inline constexpr Behavior kTablePartitioning = or_on_databricks(since(v4_0));
/// `?` is a parameter marker too.
inline constexpr Behavior kPositionalMarkers{since(v3_5)};
/// The parser itself refuses a string as the unit of TIMESTAMPADD and the like.
inline constexpr Behavior kQuotedUnitsParse{since(v3_5)};
/// IGNORE NULLS and RESPECT NULLS after a call.
inline constexpr Behavior kNullTreatmentAfterCall{since(v3_2)};
/// A keyword can be the variable of a lambda.
inline constexpr Behavior kKeywordsNameLambdaVariables{since(v3_0)};
/// `* EXCEPT (a, b)`.
inline constexpr Behavior kStarExcept = or_on_databricks(since(v4_0));
/// `:name` and `?` stand for values that the caller binds.
inline constexpr Behavior kParameterMarkers{since(v3_4)};
/// `value::type`.
inline constexpr Behavior kDoubleColonCast = or_on_databricks(since(v4_0));
/// `v:a.b` reads a part of a variant.
inline constexpr Behavior kVariantPaths{since(v4_1)};
/// `<<`, `>>` and `>>>`.
inline constexpr Behavior kShiftOperators{since(v4_0)};
/// LIKE ANY, SOME and ALL.
inline constexpr Behavior kLikeQuantifiers{since(v3_1)};
/// IS TRUE, IS FALSE and IS UNKNOWN.
inline constexpr Behavior kTruthTests{since(v3_0)};

struct Value;
struct Query;
struct ItemEnd;

// Most keywords are not reserved. Spark reads one as a name wherever the rest can still be parsed,
// which looking at what follows comes close to.
template <class Word, class Follow>
struct AliasWord : sor<seq<AtPlainWord, Word>, seq<Word, at<Quiet<Follow>>>> {};
struct ItemAlias : sor<AliasWord<Name, ItemEnd>, NameList> {};
/// As a select item, `current_time(a)` is the keyword with a list of aliases.
struct AliasedCurrent : If<kCurrentTimeKeyword, Quiet<Node<Tag::Current, K<"CURRENT_TIME">, at<NameList, ItemEnd>>>> {};
struct Named : Chain<Tag::Named, sor<AliasedCurrent, Expression>, opt<sor<seq<K<"AS">, ItemAlias>, Quiet<ItemAlias>>>> {};

struct SortItem : Node<Tag::SortItem, Expression, opt<Node<Tag::Direction, K<"ASC", "DESC">>>,
                       opt<K<"NULLS">, Node<Tag::NullOrder, K<"FIRST", "LAST">>>> {};
struct OrderBy : Node<Tag::OrderBy, Words<"ORDER", "BY">, Commas<SortItem>> {};

// Windows.
struct FrameBound : Node<Tag::FrameBound, sor<
    seq<K<"UNBOUNDED">, K<"PRECEDING", "FOLLOWING">>,
    Words<"CURRENT", "ROW">,
    seq<Expression, K<"PRECEDING", "FOLLOWING">>>> {};
struct Frame : Node<Tag::Frame, K<"ROWS", "RANGE">,
                    sor<seq<K<"BETWEEN">, FrameBound, K<"AND">, FrameBound>, FrameBound>> {};
struct WindowOrdering : sor<
    Node<Tag::PartitionBy, Words<"CLUSTER", "BY">, Commas<Expression>>,
    seq<opt<Node<Tag::PartitionBy, K<"PARTITION", "DISTRIBUTE">, K<"BY">, Commas<Expression>>>,
        opt<Node<Tag::OrderBy, K<"ORDER", "SORT">, K<"BY">, Commas<SortItem>>>>> {};
struct WindowSpec : sor<
    Node<Tag::WindowSpec, Parens<WindowOrdering, opt<Frame>>>,
    Node<Tag::WindowName, sor<Parens<Name>, Name>>> {};

// Literals.
struct UnitWord : K<"YEAR", "YEARS", "MONTH", "MONTHS", "WEEK", "WEEKS", "DAY", "DAYS", "HOUR", "HOURS",
                    "MINUTE", "MINUTES", "SECOND", "SECONDS", "MILLISECOND", "MILLISECONDS",
                    "MICROSECOND", "MICROSECONDS", "NANOSECOND", "NANOSECONDS"> {};
struct AfterUnit : sor<ItemEnd, seq<ItemAlias, ItemEnd>> {};
struct Unit : Called<"an interval unit", sor<Mark<UnitWord>, If<kAnyWordIsIntervalUnit, AliasWord<Name, AfterUnit>>>> {};
/// Holds unless the next number has an exponent or a type suffix that an interval or a property cannot take.
struct AtPlainNumber {
  static bool match(TokenInput& in) {
    return in.text().starts_with("${") || in.text().find_first_not_of(in.dialect.has(kPlainNumbersLackExponent) ? "0123456789." : "0123456789.eE+-") == std::string_view::npos;
  }
};
struct Sign : opt<K<"+", "-">> {};
struct IntervalValue : sor<seq<Sign, AtPlainNumber, Mark<NumberToken>>, seq<opt<If<kIntervalTextTakesSign, Sign>>, Mark<StringToken>>> {};
struct IntervalPart : Node<Tag::IntervalPart, IntervalValue, Unit,
                           opt<Quiet<K<"TO">>, Unit>> {};
struct Literal : sor<
    Node<Tag::Number, opt<K<"-">>, NumberToken>,
    Node<Tag::Text, plus<Quiet<StringToken>>>,
    Node<Tag::Null, K<"NULL">>,
    Node<Tag::Boolean, K<"TRUE", "FALSE">>,
    Node<Tag::Interval, K<"INTERVAL">, IntervalPart, star<Quiet<IntervalPart>>>,
    Node<Tag::TypedLiteral, sor<Name, Mark<K<"TIME">>>, Quiet<Text>>,
    If<kAnyWordIsIntervalUnit, Node<Tag::Interval, K<"INTERVAL">, not_at<K<"(", ".">>>>> {};

// Calls.
struct Quantifier : sor<Node<Tag::Distinct, K<"DISTINCT">>, Node<Tag::All, K<"ALL">>> {};
struct Argument : Called<"an expression", sor<
    If<kNamedArguments, Node<Tag::NamedArgument, Name, Quiet<K<"=>">>, Expression>>,
    Expression>> {};
struct Arguments : Node<Tag::List, opt<Commas<Argument>>> {};
template <class Item>
struct OneOrListed : sor<Parens<Commas<Item>>, Item> {};
struct TablePartitioning : seq<
    sor<seq<K<"WITH">, Word<"SINGLE">, K<"PARTITION">>, seq<K<"PARTITION", "DISTRIBUTE">, K<"BY">, OneOrListed<Expression>>>,
    opt<K<"ORDER", "SORT">, K<"BY">, OneOrListed<SortItem>>> {};
struct TableArgument : If<kTableArguments, Node<Tag::TableArgument, K<"TABLE">,
    sor<Parens<QualifiedName>, Parens<Nested<Query>>, QualifiedName>, opt<If<kTablePartitioning, Node<Tag::List, TablePartitioning>>>>> {};
struct TableFunctionArguments : Node<Tag::List, opt<Commas<sor<
    Quiet<TableArgument>, Quiet<Node<Tag::NamedArgument, Name, K<"=>">, TableArgument>>, Argument>>>> {};
struct NullTreatment : Node<Tag::NullTreatment, K<"IGNORE", "RESPECT">, K<"NULLS">> {};
struct WithinGroup : Node<Tag::WithinGroup, Words<"WITHIN", "GROUP">, Parens<OrderBy>> {};
struct AggregateFilter : Node<Tag::Filter, K<"FILTER">, Parens<K<"WHERE">, Expression>> {};
struct Over : seq<K<"OVER">, sor<seq<at<K<"(">>, WindowSpec>, AliasWord<WindowSpec, sor<ItemEnd, seq<opt<K<"AS">>, ItemAlias, ItemEnd>>>>> {};
struct FunctionName : sor<QualifiedName, Node<Tag::QualifiedName, Node<Tag::Name, K<"FILTER", "LEFT", "RIGHT">>>> {};
struct Call : Node<Tag::Call,
    sor<FunctionName, Node<Tag::QualifiedName, Node<Tag::Name, K<"PERCENTILE_CONT", "PERCENTILE_DISC">>>>,
    Quiet<K<"(">>,
    sor<seq<Quiet<Quantifier>, not_at<K<")">>, Arguments, K<")">>, seq<Arguments, K<")">>>,
    opt<Quiet<WithinGroup>>, opt<Quiet<AggregateFilter>>,
    opt<If<kNullTreatmentAfterCall, Quiet<NullTreatment>>>, opt<Quiet<Over>>> {};
struct NoCallSuffix : not_at<Quiet<sor<Over, AggregateFilter, NullTreatment>>> {};

struct When : Node<Tag::When, K<"WHEN">, Expression, K<"THEN">, Expression> {};
struct CaseBody : seq<plus<When>, opt<Node<Tag::Else, K<"ELSE">, Expression>>, K<"END">> {};
struct TrimSide : Mark<K<"BOTH", "LEADING", "TRAILING">> {};
struct TimestampUnit : Mark<sor<UnitWord, K<"QUARTER", "DAYOFYEAR">>> {};

/// Forms that win over a call of the same name.
struct SpecialForm : sor<
    Node<Tag::Case, K<"CASE">, sor<CaseBody, seq<Expression, CaseBody>>>,
    Node<Tag::Cast, K<"CAST", "TRY_CAST">, Parens<Expression, K<"AS">, Type>>,
    Node<Tag::Struct, K<"STRUCT">, Parens<opt<Commas<Named>>>>,
    Node<Tag::FirstOrLast, K<"FIRST", "LAST", "ANY_VALUE">, not_at<Words<"(", "DISTINCT">>,
         Parens<Expression, opt<Node<Tag::NullTreatment, Words<"IGNORE", "NULLS">>>>, NoCallSuffix>,
    Node<Tag::Position, K<"POSITION">, Parens<Value, K<"IN">, Value>>,
    Node<Tag::TimestampArithmetic, K<"TIMESTAMPADD", "DATEADD", "DATE_ADD", "TIMESTAMPDIFF", "DATEDIFF", "DATE_DIFF", "TIMEDIFF">,
         Parens<sor<TimestampUnit, If<kQuotedUnitsParse, Text>>, K<",">, Value, K<",">, Value>>,
    Node<Tag::Current, K<"CURRENT_DATE", "CURRENT_TIMESTAMP", "CURRENT_USER", "USER", "SESSION_USER", "CURRENT_TIME">,
         not_at<K<"(", ".", "->">>>> {};

/// Forms that are tried when a call of the same name does not parse.
struct StandardCall : sor<
    Node<Tag::Extract, K<"EXTRACT">, Parens<PlainName, K<"FROM">, Value>>,
    If<kStandardStringCalls, Node<Tag::Substring, K<"SUBSTR", "SUBSTRING">,
                                  Parens<Value, K<"FROM", ",">, Value, opt<K<"FOR", ",">, Value>>>>,
    Node<Tag::Trim, K<"TRIM">, Parens<sor<
        seq<TrimSide, Value, K<"FROM">, Value>,
        If<kStandardStringCalls, opt<TrimSide>, sor<seq<K<"FROM">, Value, at<K<")">>>, seq<Value, K<"FROM">, Value>>>>>>,
    Node<Tag::Overlay, K<"OVERLAY">, Parens<Value, K<"PLACING">, Value, K<"FROM">, Value, opt<K<"FOR">, Value>>>> {};

struct Variable : seq<sor<If<kKeywordsNameLambdaVariables>, AtPlainWord, at<UnitWord>, at<K<"TYPE">>>, Name> {};
struct Lambda : Node<Tag::Lambda,
    Node<Tag::NameList, sor<Variable, Parens<Variable, plus<K<",">, Variable>>>>, Quiet<K<"->">>, Expression> {};
struct Star : Node<Tag::Star, opt<QualifiedName, Quiet<K<".">>>, K<"*">,
                   opt<If<kStarExcept, Quiet<K<"EXCEPT">>, Node<Tag::List, Parens<Commas<QualifiedName>>>>>> {};
struct Parameter : If<kParameterMarkers, Quiet<Node<Tag::Parameter, sor<If<kPositionalMarkers, K<"?">>, seq<K<":">, PlainName>>>>> {};

/// Most operands are a plain column, which this finds without trying the other forms.
struct PlainColumn : seq<AtPlainWord, Node<Tag::Column, Name>,
                         not_at<Quiet<sor<K<"(", "->">, StringToken, seq<K<".">, sor<K<"*">, seq<Name, K<".", "(">>>>>>>> {};
struct ColumnInString : Node<Tag::ColumnInString, IdentifierClause, not_at<Quiet<opt<K<".">, Name>, K<"(">>>> {};
struct Primary : sor<
    PlainColumn,
    seq<at<K<"(">>, sor<Node<Tag::Subquery, Parens<Query>>, Lambda, Node<Tag::Parenthesized, Parens<Commas<Named>>>>>,
    SpecialForm, Literal, Star, ColumnInString, Call, StandardCall, Lambda, Node<Tag::Column, Name>, Parameter> {};
struct JsonStep : seq<K<"[">, sor<Text, IntegerToken, K<"*">>, K<"]">> {};
struct JsonPath : Node<Tag::JsonPath, K<":">, sor<Name, JsonStep>, star<sor<seq<K<".">, Name>, JsonStep>>> {};
struct VariantStep : seq<K<"[">, sor<StringToken, IntegerToken>, K<"]">> {};
struct VariantPath : Node<Tag::VariantPath, K<":">, sor<Name, VariantStep>, star<sor<seq<K<".">, Name>, VariantStep>>> {};
struct Postfix : Quiet<sor<
    Node<Tag::Dereference, K<".">, Name>,
    Node<Tag::Subscript, K<"[">, Value, K<"]">>,
    If<kDoubleColonCast, Node<Tag::CastSuffix, K<"::">, Type>>,
    Databricks<sor<JsonPath, Node<Tag::CastSuffix, Words<"?", "::">, Type>>>,
    Collation,
    If<kVariantPaths, VariantPath>>> {};
struct Operand : Called<"an expression", sor<
    Chain<Tag::Postfixed, Primary, star<Postfix>>,
    Node<Tag::Prefix, K<"-", "+", "~">, Nested<Operand>>>> {};

// The builder applies the precedence of these.
struct Operator : Quiet<Node<Tag::Operator, sor<
    If<kShiftOperators, sor<seq<K<"<">, Touching, K<"<">>, seq<K<">">, Touching, K<">">, opt<Touching, K<">">>>>>,
    K<"=", "*", "+", "-", "/", "<", ">", "<=", ">=", "<>", "!=", "==", "<=>", "!>", "!<", "%", "||", "&", "^", "|", "DIV">>>> {};
struct Value : Memoized<MemoSlot::Value, Nested<Chain<Tag::Operators, Operand, star<Operator, Operand>>>> {};

struct Negated : opt<Node<Tag::Not, Not>> {};
struct Predicate : Quiet<sor<
    Node<Tag::Between, Negated, K<"BETWEEN">, Value, K<"AND">, Value>,
    // A list wins, so `IN (SELECT -1)` subtracts from a column named SELECT.
    Node<Tag::InList, Negated, K<"IN">, Node<Tag::List, Parens<Commas<Expression>>>>,
    Node<Tag::InQuery, Negated, K<"IN">, Parens<Query>>,
    Node<Tag::RLike, Negated, K<"RLIKE", "REGEXP">, Value>,
    If<kLikeQuantifiers, Node<Tag::LikeQuantified, Negated, K<"LIKE", "ILIKE">, Mark<K<"ANY", "SOME", "ALL">>,
                              Node<Tag::List, Parens<opt<Commas<Expression>>>>>>,
    Node<Tag::Like, Negated, K<"LIKE", "ILIKE">, Value, opt<Node<Tag::Escape, K<"ESCAPE">, Text>>>,
    Node<Tag::IsTest, K<"IS">, Negated, sor<K<"NULL">, If<kTruthTests, K<"TRUE", "FALSE", "UNKNOWN">>>>,
    Node<Tag::IsDistinct, K<"IS">, Negated, Words<"DISTINCT", "FROM">, Value>>> {};
struct Condition : Called<"an expression", sor<
    Node<Tag::LogicalNot, K<"NOT", "!">, Nested<Condition>>,
    Node<Tag::Exists, K<"EXISTS">, Parens<Nested<Query>>>,
    Chain<Tag::Predicated, Value, opt<Nested<Predicate>>>>> {};
struct Conjunction : Chain<Tag::And, Condition, star<Quiet<K<"AND">>, Condition>> {};
struct Expression : Memoized<MemoSlot::Expression, Chain<Tag::Or, Conjunction, star<Quiet<K<"OR">>, Conjunction>>> {};

}  // namespace sqlexplain::grammar
// clang-format on
