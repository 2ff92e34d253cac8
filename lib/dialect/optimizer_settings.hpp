#pragma once

#include "dialect/settings.hpp"

/// The settings that the optimizer and the partition pruning finding read.
namespace sqlexplain::setting {

inline constexpr Setting kExcludedRules{.key = "spark.sql.optimizer.excludedRules",
                                        .summary = "The optimizer rules to skip, by class name.",
                                        .default_value = "",
                                        .type = SettingType::Text};
inline constexpr Setting kInSetThreshold{
    .key = "spark.sql.optimizer.inSetConversionThreshold",
    .summary = "An IN list of more literals than this becomes a set.",
    .default_value = "10",
    .type = SettingType::Integer};
inline constexpr Setting kConstraintPropagation{
    .key = "spark.sql.constraintPropagation.enabled",
    .summary = "The optimizer infers filters, and drops those that are already known to hold.",
    .default_value = "true"};
inline constexpr Setting kNestedSchemaPruning{
    .key = "spark.sql.optimizer.nestedSchemaPruning.enabled",
    .summary = "Only the fields of a struct that a query uses are read and passed on.",
    .default_value = Spelling("false").from(v3_0, "true")};
inline constexpr Setting kCostBasedOptimizer{.key = "spark.sql.cbo.enabled",
                                             .summary = "Table statistics guide the optimizer."};
inline constexpr Setting kDynamicPruning{
    .key = "spark.sql.optimizer.dynamicPartitionPruning.enabled",
    .summary = "A join's keys on one side choose the partitions that the other side reads.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v3_0, "true")};
inline constexpr Setting kPruningNeedsBroadcast{
    .key = "spark.sql.optimizer.dynamicPartitionPruning.reuseBroadcastOnly",
    .summary = "Dynamic partition pruning runs only where it can reuse the join's broadcast.",
    .releases = since(v3_0),
    .default_value = "true"};
inline constexpr Setting kExchangeReuse{
    .key = "spark.sql.exchange.reuse",
    .summary = "Equal broadcasts and shuffles are computed once.",
    .default_value = "true"};
inline constexpr Setting kBroadcastThreshold{
    .key = "spark.sql.autoBroadcastJoinThreshold",
    .summary = "The largest side of a join that is broadcast without a hint; -1 for none.",
    .default_value = Spelling("10485760").from(v3_0, "10MB"),
    .type = SettingType::Text};
inline constexpr Setting kWholeStageCodegen{
    .key = "spark.sql.codegen.wholeStage",
    .summary = "Neighbouring operators are compiled into one function.",
    .default_value = "true"};
inline constexpr Setting kCodegenMaxFields{
    .key = "spark.sql.codegen.maxFields",
    .summary = "An operator over more fields than this is left out of whole-stage code.",
    .default_value = "100",
    .type = SettingType::Integer};
inline constexpr Setting kSubexpressionElimination{
    .key = "spark.sql.subexpressionElimination.enabled",
    .summary = "Equal parts of an operator's expressions are computed once.",
    .default_value = "true"};

}  // namespace sqlexplain::setting
