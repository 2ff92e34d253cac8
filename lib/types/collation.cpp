#include "types/collation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"

namespace sqlexplain {
namespace {

// A collation's number is the position of its base name, followed by three bits.
constexpr std::uint32_t kIgnoresCase = 1;
constexpr std::uint32_t kIgnoresAccents = 2;
constexpr std::uint32_t kTrims = 4;
constexpr int kSpecifierBits = 3;

/// The first two are Spark's own. The rest are ICU's root collation and its locales.
constexpr std::string_view kBaseNames =
    "UTF8_BINARY UTF8_LCASE UNICODE af am ar ar_SAU as az be bg bn bo br bs bs_Cyrl ca ceb chr "
    "cs cy da de de_AUT dsb dz ee el en en_USA eo es et fa fa_AFG ff ff_Adlm fi fil fo fr "
    "fr_CAN fy ga gl gu ha haw he he_ISR hi hr hsb hu hy id id_IDN ig is it ja ka kk kl km kn "
    "ko kok ku ky lb lij lkt ln lo lt lv mk ml mn mr ms mt my nb nb_NOR ne nl nn no nso om or "
    "pa pa_Guru pa_Guru_IND pl ps pt ro ru sa se si sk sl smn sq sr sr_Cyrl sr_Cyrl_BIH "
    "sr_Cyrl_MNE sr_Cyrl_SRB sr_Latn sr_Latn_BIH sr_Latn_SRB st sv sw ta te th tk tn to tr ug "
    "uk ur uz vi wae wo xh yi yo zh zh_Hans zh_Hans_CHN zh_Hans_SGP zh_Hant zh_Hant_HKG "
    "zh_Hant_MAC zh_Hant_TWN zu";
constexpr std::uint32_t kLowercase = 1;

struct Specifier {
  std::string_view name;
  /// The bit that it decides, and whether it sets it.
  std::uint32_t bit;
  bool sets;
};

/// Those that set a bit are in the order of a normal name.
constexpr Specifier kSpecifiers[] = {{"CI", kIgnoresCase, true},
                                     {"CS", kIgnoresCase, false},
                                     {"AI", kIgnoresAccents, true},
                                     {"AS", kIgnoresAccents, false},
                                     {"RTRIM", kTrims, true}};

const std::vector<std::string_view>& base_names() {
  static const std::vector<std::string_view> kNames = words_of(kBaseNames);
  return kNames;
}

Type with_specifiers(std::uint32_t base, std::string_view written) {
  std::uint32_t number = base << kSpecifierBits;
  std::uint32_t decided = base <= kLowercase ? kIgnoresCase | kIgnoresAccents : 0;
  for (const std::string_view word : words_of(written, '_')) {
    const auto* specifier = std::ranges::find(kSpecifiers, word, &Specifier::name);
    if (specifier == std::end(kSpecifiers) || (decided & specifier->bit) != 0) return {};
    decided |= specifier->bit;
    number |= specifier->sets ? specifier->bit : 0;
  }
  return Type::collated(number);
}

bool any_part(Type type, bool (*test)(Type)) {
  return type.is_collated() && (test(type) || any_of(type.fields(), [&](const Field& field) {
                                  return any_part(field.type, test);
                                }));
}

}  // namespace

Type string_with_collation(std::string_view name) {
  const std::string upper = to_upper(name) + "_";
  // A longer name comes after the one that it extends.
  for (auto base = static_cast<std::uint32_t>(base_names().size()); base-- > 0;) {
    const std::string start = to_upper(base_names()[base]) + "_";
    if (upper.starts_with(start)) return with_specifiers(base, upper.substr(start.size()));
  }
  return {};
}

std::string collation_name(Type string) {
  if (string == kIndeterminateString) return "null";
  std::string name(base_names()[string.collation() >> kSpecifierBits]);
  for (const Specifier& specifier : kSpecifiers) {
    if (specifier.sets && (string.collation() & specifier.bit) != 0)
      name.append("_").append(specifier.name);
  }
  return name;
}

std::vector<std::string_view> base_collation_names() { return base_names(); }

bool ignores_trailing_spaces(Type string) { return (string.collation() & kTrims) != 0; }

bool ignores_only_accents(Type string) {
  return (string.collation() & (kIgnoresCase | kIgnoresAccents)) == kIgnoresAccents;
}

bool is_binary_or_lowercase(Type string) {
  return string.collation() == 0 || string.collation() == kLowercase << kSpecifierBits;
}

bool is_indeterminate(Type type) {
  return any_part(type, [](Type part) { return part == kIndeterminateString; });
}

bool has_collated_map_key(Type type) {
  return any_part(type, [](Type part) { return part.key().is_collated(); });
}

Type with_strings_as(Type type, Type string, const TypeContext& context) {
  if (type == kString) return string;
  if (!type.is_nested() || string == kString) return type;
  return context.with_fields(
      type, mapped(type.fields(), [&](const Field& field) {
        return Field{field.name, with_strings_as(field.type, string, context), field.nullable};
      }));
}

}  // namespace sqlexplain
