#pragma once

#include "base/ascii.hpp"
#include "parser/grammar/inspection.hpp"

// clang-format off
/// Commands about statistics, caches, data files and resources. None can affect analysis.
namespace sqlexplain::grammar {

/// ANALYZE TABLE … FOR ALL COLUMNS.
inline constexpr Behavior kAnalyzeAllColumns{since(v3_0)};
inline constexpr Behavior kAnalyzeTables{since(v3_2)};
inline constexpr Behavior kCacheOptions{since(v3_0)};
inline constexpr Behavior kCommentOn{since(v3_0)};
/// ADD, DROP or SYNC PARTITIONS after MSCK REPAIR TABLE.
inline constexpr Behavior kRepairModes{since(v3_2)};
inline constexpr Behavior kRepairWithoutMsck{since(v3_4)};
inline constexpr Behavior kRefreshFunction{since(v3_1)};
/// REFRESH takes the first string anywhere after it as a path, and ignores the rest.
inline constexpr Behavior kRefreshTakesAnyString{before(v3_4)};
/// Archives, and ADD FILES and ADD JARS.
inline constexpr Behavior kManyResources{since(v3_2)};
/// ADD JAR only logs that its text names no file.
inline constexpr Behavior kAddJarTakesAnyText{since(v3_0)};
/// `ADD JAR lib/*.jar` opens a comment that is never closed, which is an error.
inline constexpr Behavior kRawTextMustCloseComments{since(v3_2)};

struct Analyze : seq<Mark<K<"ANALYZE">>, sor<
    seq<K<"TABLE">, Subject, opt<Partition>, Word<"COMPUTE">, Word<"STATISTICS">, opt<sor<
        Word<"NOSCAN">,
        seq<K<"FOR">, sor<seq<K<"COLUMNS">, Commas<AnyName>>, If<kAnalyzeAllColumns, Words<"ALL", "COLUMNS">>>>>>>,
    If<kAnalyzeTables, Word<"TABLES">, opt<InDatabase>, Word<"COMPUTE">, Word<"STATISTICS">, opt<Word<"NOSCAN">>>>> {};

template <class Cached>
struct CacheTable : seq<K<"CACHE">, opt<K<"LAZY">>, K<"TABLE">, Cached, opt<If<kCacheOptions, K<"OPTIONS">, Properties>>> {};

struct Repair : seq<sor<K<"MSCK">, If<kRepairWithoutMsck>>, Mark<K<"REPAIR">>, K<"TABLE">, Subject,
                    opt<If<kRepairModes, Word<"ADD", "DROP", "SYNC">, Word<"PARTITIONS">>>> {};

struct RawToken {
  static bool match(TokenInput& in) {
    const bool open_comment = in.token().kind == TokenKind::Unclosed && in.text().starts_with('/');
    return in.take(!in.empty() && !(open_comment && in.dialect.has(kRawTextMustCloseComments)), "");
  }
};
/// Only where Spark itself takes raw text to the end of the statement.
struct RawText : star<RawToken> {};
struct PathToken {
  static bool match(TokenInput& in) { return !any_of(in.text(), is_blank) && RawToken::match(in); }
};
struct StringFollows {
  static bool match(TokenInput& in) {
    return any_of(List<Token>(in.tree.tokens).drop(in.position), [](const Token& token) { return token.kind == TokenKind::String; });
  }
};
struct Refresh : seq<K<"REFRESH">, sor<
    seq<sor<K<"TABLE">, If<kRefreshFunction, K<"FUNCTION">>>, TableName, StatementEnd>,
    If<kRefreshTakesAnyString, StringFollows, RawText>,
    seq<String, StatementEnd>,
    seq<Called<"a path", PathToken>, star<not_at<GapHas<" \t\r\n">>, PathToken>>>> {};

/// Holds at a line that starts with a keyword by itself. Spark would fail to find such a file.
struct NextStatement {
  static bool match(TokenInput& in) {
    if (!in.token().is_keyword() || !GapHas<"\n">::match(in)) return false;
    const Token& next = in.tree.tokens[in.position + 1];
    return in.token().is("(") || next.kind == TokenKind::End || next.begin > in.token().end;
  }
};
struct Paths : opt<RawToken, star<not_at<NextStatement>, RawToken>> {};
struct Archives : If<kManyResources, Word<"ARCHIVE", "ARCHIVES">> {};
struct Resources : sor<
    seq<K<"ADD">, sor<
        seq<sor<Word<"JAR">, If<kManyResources, Word<"JARS">>>, sor<If<kAddJarTakesAnyText, RawText>, Paths>>,
        seq<sor<Word<"FILE">, If<kManyResources, Word<"FILES">>, Archives>, Paths>>>,
    seq<K<"LIST">, sor<Word<"JAR", "JARS", "FILE", "FILES">, Archives>, RawText>> {};

struct Maintenance : sor<
    Analyze, Repair, Refresh, Resources,
    CacheTable<TableName>,
    seq<Words<"UNCACHE", "TABLE">, opt<IfExists>, TableName>,
    Words<"CLEAR", "CACHE">,
    If<kCommentOn, Words<"COMMENT", "ON">, sor<K<"TABLE">, Database>, AnyPath, K<"IS">, sor<String, K<"NULL">>>,
    seq<Mark<K<"LOAD">>, Word<"DATA">, opt<K<"LOCAL">>, Word<"INPATH">, String, opt<K<"OVERWRITE">>,
        Words<"INTO", "TABLE">, Subject, opt<StaticPartition>>,
    seq<Mark<K<"TRUNCATE">>, K<"TABLE">, Subject, opt<StaticPartition>>> {};

}  // namespace sqlexplain::grammar
// clang-format on
