#pragma once

#include "tree/provider.hpp"

namespace sqlexplain::provider {

inline constexpr Ability kTransactional = Ability::ChangesColumns | Ability::KeepsNotNull;

inline constexpr Provider kParquet{"parquet", ProviderKind::FileSource, Ability::ReadsNestedFields};
inline constexpr Provider kOrc{"orc", ProviderKind::FileSource, Ability::ReadsNestedFields};
inline constexpr Provider kCsv{"csv"};
inline constexpr Provider kJson{"json"};
inline constexpr Provider kText{"text"};
inline constexpr Provider kAvro{"avro"};
inline constexpr Provider kXml{"xml"};
inline constexpr Provider kJdbc{"jdbc"};
/// A source that is named by its class.
inline constexpr Provider kOtherSource{""};

inline constexpr Provider kHive{"hive", ProviderKind::Hive};
inline constexpr Provider kHiveParquet{
    .name = "hive", .kind = ProviderKind::Hive, .own_source = &kParquet};
inline constexpr Provider kHiveOrc{.name = "hive", .kind = ProviderKind::Hive, .own_source = &kOrc};

inline constexpr Provider kDelta{"delta", ProviderKind::V2,
                                 kTransactional | Ability::ReadsNestedFields, "parquet"};
inline constexpr Provider kIceberg{"iceberg", ProviderKind::V2, kTransactional};
inline constexpr Provider kHudi{"hudi", ProviderKind::V2, kTransactional};
inline constexpr Provider kPaimon{"paimon", ProviderKind::V2, kTransactional};

/// Those that USING can name.
inline constexpr const Provider* kNamed[] = {&kParquet, &kOrc,     &kCsv,  &kJson,
                                             &kText,    &kAvro,    &kXml,  &kJdbc,
                                             &kDelta,   &kIceberg, &kHudi, &kPaimon};

/// As plan text shows it.
constexpr std::string_view format_name(const Provider& format) {
  return format.label.empty() ? format.name : format.label;
}

}  // namespace sqlexplain::provider
