#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with calls that read or write JSON, CSV, XML, Avro or Protobuf.
namespace sqlexplain::error {

inline constexpr ErrorKind kSchemaNotConstant{
    "INVALID_SCHEMA.NON_STRING_LITERAL", "the schema of {0} must be a constant string, not NULL"};
inline constexpr ErrorKind kSchemaNotStruct{"INVALID_SCHEMA.NON_STRUCT_TYPE",
                                            "the schema of {0} must list columns, but it is {1}"};
inline constexpr ErrorKind kSchemaHasCharType{
    "UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING",
    "the schema of {0} cannot have CHAR or VARCHAR in it; use STRING"};
inline constexpr ErrorKind kOptionsNotMapCall{"INVALID_OPTIONS.NON_MAP_FUNCTION",
                                              "the options of {0} must be a call of map()"};
inline constexpr ErrorKind kOptionsNotStrings{
    "INVALID_OPTIONS.NON_STRING_TYPE", "the options of {0} must be strings, but they are a {1}"};
inline constexpr ErrorKind kOptionNotConstant{"FAILED_FUNCTION_CALL",
                                              "the options of {0} must be constants, not NULL"};
inline constexpr ErrorKind kParseModeRefused{"PARSE_MODE_UNSUPPORTED",
                                             "{0} cannot drop malformed records"};

}  // namespace sqlexplain::error

namespace sqlexplain::mismatch {

inline constexpr ErrorKind kNotJsonShaped{
    "DATATYPE_MISMATCH.INVALID_JSON_SCHEMA",
    "JSON converts to and from structs, arrays and maps only"};
inline constexpr ErrorKind kJsonKeyType{"DATATYPE_MISMATCH.INVALID_JSON_MAP_KEY_TYPE",
                                        "the keys of a map that is read from JSON must be strings"};
inline constexpr ErrorKind kNoJsonForm{"DATATYPE_MISMATCH.CANNOT_CONVERT_TO_JSON",
                                       "an interval cannot be written as JSON"};
inline constexpr ErrorKind kNotXmlShaped{"DATATYPE_MISMATCH.INVALID_XML_SCHEMA",
                                         "XML is read as a struct or a variant only"};
inline constexpr ErrorKind kXmlKeyType{"DATATYPE_MISMATCH.INVALID_XML_MAP_KEY_TYPE",
                                       "the keys of a map that is read from XML must be strings"};
inline constexpr ErrorKind kNoCsvForm{"DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE",
                                      "{1} cannot be written as CSV"};
inline constexpr ErrorKind kNotAllStrings{
    "DATATYPE_MISMATCH.NON_STRING_TYPE",
    "every argument must be a string, but argument {0} is {1}"};

inline constexpr ErrorKind kCodecArgument{"DATATYPE_MISMATCH.TYPE_CHECK_FAILURE_WITH_HINT",
                                          "argument {0} must be {3}"};
inline constexpr ErrorKind kMessageNotStruct{"DATATYPE_MISMATCH.NON_STRUCT_TYPE",
                                             "argument {0} must be a struct, but it is {1}"};
inline constexpr ErrorKind kAvroNotLoaded{
    "AVRO_NOT_LOADED_SQL_FUNCTIONS_UNUSABLE",
    "it needs the spark-avro package, which Spark does not load by itself"};
inline constexpr ErrorKind kProtobufNotLoaded{
    "PROTOBUF_NOT_LOADED_SQL_FUNCTIONS_UNUSABLE",
    "it needs the spark-protobuf package, which Spark does not load by itself"};
inline constexpr ErrorKind kDescriptorFile{
    "PROTOBUF_DESCRIPTOR_FILE_NOT_FOUND",
    "it needs its descriptor file, and the spark-protobuf package, which Spark does not load by "
    "itself"};

}  // namespace sqlexplain::mismatch
