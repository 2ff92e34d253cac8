// Calls of static Java methods by name.
#include "base/text.hpp"
#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// Methods of one class that have the same overloads. An overload is a word with a letter for each
/// parameter, as in `letter_for`, or `-` for none; `O` is any object.
struct JavaMethods {
  std::string_view owner;
  std::string_view names;
  std::string_view overloads;
};

/// The product cannot see a cluster's class path, so it knows only some methods of the JDK.
constexpr JavaMethods kKnownMethods[] = {
    {"java.lang.Math", "abs", "I J F D"},
    {"java.lang.Math", "max min", "II JJ FF DD"},
    {"java.lang.Math", "round signum ulp", "F D"},
    {"java.lang.Math", "sqrt cbrt exp log log10 ceil floor rint sin cos tan toDegrees toRadians",
     "D"},
    {"java.lang.Math", "pow hypot atan2", "DD"},
    {"java.lang.Math", "random", "-"},
    {"java.lang.Integer", "toHexString toOctalString toBinaryString bitCount reverse", "I"},
    {"java.lang.Integer", "valueOf", "I T TI"},
    {"java.lang.Long", "toHexString toOctalString toBinaryString bitCount reverse", "J"},
    {"java.lang.Long", "valueOf", "J T TI"},
    {"java.lang.Double", "parseDouble", "T"},
    {"java.lang.String", "valueOf", "O"},
    {"java.lang.System", "currentTimeMillis nanoTime", "-"},
    {"java.lang.System", "getProperty", "T TT"},
    {"java.lang.System", "getenv", "- T"},
    {"java.lang.Thread", "sleep", "J JI"},
    {"java.net.URLDecoder", "decode", "T TT"},
    {"java.net.URLEncoder", "encode", "T TT"},
    {"java.util.UUID", "randomUUID", "-"},
    {"java.util.UUID", "fromString", "T"},
};

char letter_for(Type type) {
  switch (type.kind()) {
    case TypeKind::Int: return 'I';
    case TypeKind::Long: return 'J';
    case TypeKind::Float: return 'F';
    case TypeKind::Double: return 'D';
    case TypeKind::String: return 'T';
    default: return 'O';
  }
}

bool has_word(std::string_view words, std::string_view word) {
  return contains(split_at(words, " "), word);
}

bool has_overload(const JavaMethods& methods, Exprs arguments) {
  std::string letters;
  for (const ExprRef argument : arguments) letters += letter_for(argument->type);
  return has_word(methods.overloads, letters.empty() ? "-" : letters) ||
         has_word(methods.overloads, std::string(letters.size(), 'O'));
}

Mismatch check_method(const CallSite& site, std::string_view owner, std::string_view name) {
  for (const JavaMethods& methods : kKnownMethods) {
    if (methods.owner != owner || !has_word(methods.names, name)) continue;
    return has_overload(methods, site.call.arguments.drop(2))
               ? Mismatch{}
               : Mismatch{&mismatch::kNoSuchJavaMethod};
  }
  raise(error::kUnsupported, site.tree.origin, {formatted("the Java method {}.{}", owner, name)});
}

Mismatch check_reflection(const CallSite& site) {
  if (site.count() < 2) return wrong_count("at least two arguments");
  std::string_view names[2];
  for (std::size_t i = 0; i < 2; ++i) {
    if (!site.type(i).is_string() || !site.argument(i)->foldable)
      return {&mismatch::kNotConstant, i};
    const auto name = constant_text(site.argument(i), site.tree);
    if (!name) return {&mismatch::kUnexpectedNull, i};
    names[i] = *name;
  }
  const Alternatives passable{Boolean, Byte, Short, Int, Long, Float, Double, String};
  if (const Mismatch found = accepted_from(site, 2, passable)) return found;
  return check_method(site, names[0], names[1]);
}

constexpr Function kReflect{
    .name = "reflect",
    .parameters = {optional(Any)},
    .result = kString,
    .nulls = Nulls::Always,
    .traits = Trait::Variadic | Trait::Nondeterministic | Trait::NoGeneratedCode,
    .plan = Spelling("").from(v4_0, "{name}({*}, true)"),
    .expects = expects_nothing,
    .check = check_reflection,
    .example = "'java.lang.Math', 'max', 1, 2"};
constexpr Function kLenientReflect = kReflect.with_plan("reflect({*}, false)");

ExprRef reflect_leniently(Tree& tree, Exprs arguments) {
  return make_call(tree, kLenientReflect, arguments);
}

constexpr Function kReflectionRows[] = {
    kReflect.also("java_method"),
    {.name = "try_reflect",
     .releases = since(v4_0),
     .parameters = {optional(Any)},
     .traits = Trait::Variadic,
     .replacement = reflect_leniently,
     .example = "'java.lang.Math', 'max', 1, 2"},
};

}  // namespace

Family reflection_functions() { return family_of<kReflectionRows>(); }

}  // namespace sqlexplain::rows
