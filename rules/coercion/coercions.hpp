#pragma once

#include "engine/rule.hpp"

/// Each is defined in the file of its name. A second algorithm under Spark's name has a suffix.
namespace sqlexplain {

extern const CoercionRule kBooleanEquality;
extern const CoercionRule kCaseWhenCoercion;
extern const CoercionRule kCollationTypeCasts;
extern const CoercionRule kConcatCoercion;
extern const CoercionRule kDateTimeOperations;
extern const CoercionRule kDateTimeOperationsCalendar;
extern const CoercionRule kDecimalPrecision;
extern const CoercionRule kDivision;
extern const CoercionRule kEltCoercion;
extern const CoercionRule kFunctionArgumentConversion;
extern const CoercionRule kGetDateFieldOperations;
extern const CoercionRule kIfCoercion;
extern const CoercionRule kImplicitTypeCasts;
extern const CoercionRule kInConversion;
extern const CoercionRule kIntegralDivision;
extern const CoercionRule kMapZipWithCoercion;
extern const CoercionRule kPromoteStringLiterals;
extern const CoercionRule kPromoteStrings;
extern const CoercionRule kPromoteStringsAnsi;
extern const CoercionRule kStackCoercion;
extern const CoercionRule kStringLiteralCoercion;
extern const CoercionRule kWindowFrameCoercion;

extern const CombinedRule kAnsiCombinedTypeCoercionRule;
extern const CombinedRule kCombinedTypeCoercionRule;

extern const Rule kResolveBinaryArithmetic;
extern const Rule kUnpivotCoercion;
extern const Rule kWidenSetOperationTypes;

}  // namespace sqlexplain
