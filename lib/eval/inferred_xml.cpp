#include <algorithm>
#include <map>
#include <sstream>

#include <boost/property_tree/xml_parser.hpp>

#include "base/text.hpp"
#include "eval/format_options.hpp"
#include "eval/inferred_types.hpp"
#include "types/floating_text.hpp"

namespace sqlexplain::eval {
namespace {

using Element = boost::property_tree::ptree;

constexpr std::string_view kXmlOptions[] = {"excludeAttribute", "attributePrefix", "valueTag",
                                            "mode"};
/// The parser recurses, and only the number of tags bounds its depth.
constexpr std::ptrdiff_t kMostTags = 2000;
/// The child under which the parser keeps an element's attributes.
constexpr std::string_view kAttributes = "<xmlattr>";

class XmlInference {
 public:
  XmlInference(const FormatOptions& options, Evaluator& evaluator)
      : options_(options), evaluator_(evaluator), value_tag_(options.text("valueTag", "_VALUE")) {}

  /// The root is a struct even if it has only text.
  Type element_type(const Element& element, bool is_root) const {
    std::map<std::string, Type> found;
    for (const auto& [name, child] : element) {
      if (name != kAttributes) {
        add(found[name], element_type(child, false));
      } else if (!options_.enabled("excludeAttribute")) {
        for (const auto& [attribute, value] : child) {
          const std::string field =
              formatted("{}{}", options_.text("attributePrefix", "_"), attribute);
          evaluator_.spend(std::ssize(field));
          found[field] = text_type(value.data());
        }
      }
    }
    const Type text = text_type(element.data());
    if (found.empty() && !is_root) return text;
    if (!text.is_null()) found[std::string(value_tag_)] = text;
    return struct_of(found);
  }

 private:
  template <class TypesByName>
  Type struct_of(const TypesByName& types) const {
    const auto as_field = [](const auto& entry) { return Field{entry.first, entry.second}; };
    return sorted_struct(mapped(types, as_field), evaluator_);
  }

  /// An element that repeats is an array.
  void add(Type& known, Type next) const {
    known = known
                ? evaluator_.tree.array_of(merge(known.is_array() ? known.element() : known, next))
                : next;
  }

  /// Text beside a struct is that struct's value.
  Type merge(Type left, Type right) const {
    const auto as_struct = [&](Type type) {
      return type.is_struct() || type.is_null() ? type
                                                : sorted_struct({{value_tag_, type}}, evaluator_);
    };
    if (!left.is_struct() && !right.is_struct()) return merge_inferred(left, right, evaluator_);
    std::map<std::string_view, Type> fields;
    for (const Field& field : concatenated(as_struct(left).fields(), as_struct(right).fields())) {
      Type& known = fields[field.name];
      known = known ? merge_field(known, field.type) : field.type;
    }
    return struct_of(fields);
  }

  Type merge_field(Type left, Type right) const {
    if (!left.is_array() && !right.is_array()) return merge(left, right);
    return evaluator_.tree.array_of(
        merge(left.is_array() ? left.element() : left, right.is_array() ? right.element() : right));
  }

  Type text_type(std::string_view written) const {
    const std::string_view text = trim(written);
    if (text.empty()) return kNullType;
    if (is_integer_text(text, 64)) return kLong;
    const bool suffixed = std::string_view("dDfF").find(text.back()) != std::string_view::npos;
    if (!suffixed && parse_floating(text, kDouble)) return kDouble;
    if (is_boolean_text(text)) return kBoolean;
    const Type datetime = datetime_type_of(text, evaluator_.dialect);
    return datetime ? datetime : kString;
  }

  const FormatOptions& options_;
  Evaluator& evaluator_;
  std::string_view value_tag_;
};

}  // namespace

Type infer_xml_type(std::string_view sample, const Call& call, Evaluator& evaluator) {
  namespace xml = boost::property_tree::xml_parser;
  const FormatOptions options(call, kXmlOptions);
  if (std::count(sample.begin(), sample.end(), '<') > kMostTags) {
    unknown("inference from so large an XML sample");
  }
  Element document;
  try {
    std::istringstream stream{std::string(sample)};
    xml::read_xml(stream, document, xml::no_comments);
  } catch (const xml::xml_parser_error&) {
    document.clear();
  }
  if (document.size() != 1) unknown("inference from malformed XML");
  const Type found = XmlInference(options, evaluator).element_type(document.front().second, true);
  const Type tidy = tidied(found, kString, evaluator.tree);
  return tidy ? tidy : evaluator.tree.struct_of({});
}

}  // namespace sqlexplain::eval
