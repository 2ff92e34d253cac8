#pragma once

#include "tree/plans.hpp"

/// The operators that only a physical plan has. The others, such as `Project` and `Sort`, serve
/// both kinds of plan, and `Plan::stage` tells which.
namespace sqlexplain {

/// Whether a scan of a bucketed table gives one partition for each bucket.
enum class BucketUse : std::uint8_t { None, Used, SwitchedOff, ColumnsNotRead, NotNeeded };

struct TableScan {
  /// A `Relation`.
  Note<PlanRef> table;
  Held<Exprs> output;
  Exprs partition_filters;
  Exprs data_filters;
  /// What the file format is asked to skip rows by, in Spark's words: `EqualTo(a,1)`.
  Names pushed_filters;
  Type read_schema;
  /// It gives batches of columns, not rows.
  bool batched = false;
  BucketUse buckets = BucketUse::None;
  int bucket_count = 0;
  int selected_buckets = 0;
};

enum class AggregateMethod : std::uint8_t { Hash, ObjectHash, Sort };
/// Whether a function reads rows or buffers, and whether it gives a buffer or its result.
enum class AggregateMode : std::uint8_t { Partial, PartialMerge, Final };

struct PhysicalAggregate {
  AggregateMethod method{};
  Exprs keys;
  Exprs functions;
  List<AggregateMode> modes;
  Exprs items;
  /// All the rows of a group must be in one partition.
  bool needs_whole_groups = false;
  PlanRef child = nullptr;
};

enum class JoinMethod : std::uint8_t {
  BroadcastHash,
  ShuffledHash,
  SortMerge,
  BroadcastNestedLoop,
  Cartesian,
};

struct PhysicalJoin {
  JoinMethod method{};
  PlanRef left = nullptr;
  PlanRef right = nullptr;
  JoinType type = JoinType::Inner;
  Exprs left_keys;
  Exprs right_keys;
  ExprRef condition = nullptr;
  /// Which side is held in memory, by the methods that hold one.
  bool builds_left = false;
  /// It computes NOT IN, where a NULL matches everything.
  bool null_aware = false;
  Held<ExprRef> exists;
};

enum class LimitMethod : std::uint8_t { Collect, Global, TakeOrdered };

struct PhysicalLimit {
  LimitMethod method{};
  /// It counts the skipped rows too. Negative for none.
  std::int64_t limit = -1;
  std::int64_t offset = 0;
  Exprs order;
  /// The select list of `TakeOrdered`.
  Exprs items;
  PlanRef child = nullptr;
};

/// How rows are dealt out to partitions.
enum class Spread : std::uint8_t {
  Unknown,
  Single,
  Hash,
  Range,
  RoundRobin,
  HashedBroadcast,
  Broadcast,
};

struct Exchange {
  bool is_broadcast() const { return spread >= Spread::HashedBroadcast; }

  Spread spread{};
  Exprs keys;
  int partitions = 1;
  /// Spark's word for who asked for a shuffle.
  std::string_view origin;
  bool null_aware = false;
  PlanRef child = nullptr;
};

enum class EnvelopeKind : std::uint8_t { Adaptive, ColumnarToRow, WriteFiles };

/// An operator without arguments that passes its input on.
struct Envelope {
  EnvelopeKind kind{};
  PlanRef child = nullptr;
};

/// Whether a subquery runs on its own, or takes its keys from a join's broadcast.
enum class SubqueryRole : std::uint8_t { Own, Broadcast, AdaptiveBroadcast };

/// The root of a subquery's physical plan.
struct SubqueryPlan {
  SubqueryRole role{};
  /// It is named by both, as in `scalar-subquery#4`.
  Note<std::string_view> label;
  Note<ExprId> id;
  Exprs join_keys;
  int key_index = 0;
  bool only_with_broadcast = true;
  Note<PlanRef> logical;
  PlanRef child = nullptr;
};

/// An exchange or a subquery that is computed elsewhere in the plan.
struct Reused {
  Held<Exprs> output;
  Held<PlanRef> original;
};

/// The operator that computes the rows, which for all but a `Reused` is the plan itself.
inline PlanRef original_of(PlanRef plan) {
  return plan->is<Reused>() ? plan->get<Reused>().original.value : plan;
}

inline bool is_envelope(PlanRef plan, EnvelopeKind kind) {
  return plan->is<Envelope>() && plan->get<Envelope>().kind == kind;
}

}  // namespace sqlexplain
