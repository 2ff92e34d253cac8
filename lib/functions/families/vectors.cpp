// Arithmetic on arrays of floats. No argument is cast.
#include "functions/aggregate_rows.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

Mismatch check_vectors(const CallSite& site) {
  for (std::size_t i = 0; i < site.count(); ++i) {
    const bool is_degree = site.call.function->parameters[i].optional;
    const Type type = site.type(i);
    if (is_degree && type != kFloat) return wrong_type(i, Float);
    if (!is_degree && type.element() != kFloat) return wrong_type(i, kArrayOf<TypeKind::Float>);
  }
  return {};
}

ExprRef euclidean(Tree& tree) { return tree.literal(Value::of_real(2), kFloat); }

constexpr Function of_vectors(std::string_view name, Parameters parameters, Type result,
                              std::string_view example) {
  Function row = java_call(name, parameters, result, kNotComputed, example, since(v4_2));
  row.expects = expects_nothing;
  row.check = check_vectors;
  return row;
}

constexpr Function vector_distance(std::string_view name) {
  return of_vectors(name, {Array, Array}, kFloat, "array(1F, 2F), array(3F, 4F)");
}

constexpr Function by_degree(std::string_view name, Type result) {
  return of_vectors(name, {Array, defaulted(Float, euclidean)}, result, "array(3F, 4F)");
}

constexpr Function vector_aggregate(std::string_view name) {
  Function row = of_vectors(name, {Array}, kArrayOf<TypeKind::Float, false>, "array(float(n))");
  row.traits = Trait::Aggregate;
  return row.with_plan(kWithOffsets);
}

constexpr Function kVectorRows[] = {
    vector_distance("vector_cosine_similarity"),
    vector_distance("vector_inner_product"),
    vector_distance("vector_l2_distance"),
    by_degree("vector_norm", kFloat),
    by_degree("vector_normalize", kArrayOf<TypeKind::Float>),
    vector_aggregate("vector_avg"),
    vector_aggregate("vector_sum"),
};

}  // namespace

Family vector_functions() { return family_of<kVectorRows>(); }

}  // namespace sqlexplain::rows
