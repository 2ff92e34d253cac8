#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with a call, before the types of its arguments are checked.
namespace sqlexplain::error {

inline constexpr ErrorKind kUnknownFunction{"UNRESOLVED_ROUTINE", "undefined function {0}"};
inline constexpr ErrorKind kUnknownTableFunction{"UNRESOLVABLE_TABLE_VALUED_FUNCTION",
                                                 "{0} is not a table-valued function"};
inline constexpr ErrorKind kWrongArgumentCount{"WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
                                               "{0} takes {1}, but was given {2}"};
inline constexpr ErrorKind kNamedArgumentsRefused{"NAMED_PARAMETERS_NOT_SUPPORTED",
                                                  "{0} does not take named arguments"};
inline constexpr ErrorKind kUnknownParameter{"UNRECOGNIZED_PARAMETER_NAME",
                                             "{0} has no parameter named {1}"};
inline constexpr ErrorKind kPositionalAfterNamed{
    "UNEXPECTED_POSITIONAL_ARGUMENT",
    "in a call of {0}, an argument without a name follows a named one"};
inline constexpr ErrorKind kParameterNamedTwice{
    "DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT.DOUBLE_NAMED_ARGUMENT_REFERENCE",
    "{0} was given {1} twice"};
inline constexpr ErrorKind kParameterGivenTwice{
    "DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT.BOTH_POSITIONAL_AND_NAMED",
    "{0} was given {1} both by position and by name"};
inline constexpr ErrorKind kParameterMissing{"REQUIRED_PARAMETER_NOT_FOUND",
                                             "{0} needs an argument for {1}"};
inline constexpr ErrorKind kClauseRefused{"INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX",
                                          "{0} cannot be used with {1}"};
inline constexpr ErrorKind kLambdaRefused{"INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION",
                                          "{0} does not take a lambda"};
inline constexpr ErrorKind kLambdaVariableCount{"INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH",
                                                "this lambda must have {0} variables, not {1}"};
inline constexpr ErrorKind kLambdaVariableRepeated{
    "INVALID_LAMBDA_FUNCTION_CALL.DUPLICATE_ARG_NAMES", "the lambda has two variables named {0}"};
inline constexpr ErrorKind kCountOfTableStar{
    "INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT",
    "count({0}.*) is not allowed; write count(*) or list the columns"};

}  // namespace sqlexplain::error
