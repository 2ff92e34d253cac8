# Writes OUTPUT, a table of the `ErrorKind`s in the sources below ROOT that Spark itself raises.
# A kind stands beside the code that raises it, so no file of the source can list them all.
file(GLOB_RECURSE files "${ROOT}/lib/*.[ch]pp" "${ROOT}/rules/*.[ch]pp")
list(FILTER files EXCLUDE REGEX "/tests/[^/]*$|/tests/fuzz/")

set(parser_text "")
set(rows "")
foreach(source IN LISTS files)
  if(source MATCHES "/lib/(parser|source)/[^/]*$")
    file(READ "${source}" text)
    string(APPEND parser_text "${text}")
  endif()
endforeach()

foreach(source IN LISTS files)
  file(READ "${source}" text)
  # CMake's lists cannot hold these three, so they become escapes of C++.
  string(REPLACE ";" "\\073" text "${text}")
  string(REPLACE "[" "\\133" text "${text}")
  string(REPLACE "]" "\\135" text "${text}")
  # A kind with a third member is no error of Spark's.
  string(REGEX MATCHALL "ErrorKind k[A-Za-z0-9]+{[ \n]*\"[A-Z_][A-Z_.0-9]*\",([ \n]*\"[^\n]*\")+}"
         kinds "${text}")
  foreach(kind IN LISTS kinds)
    string(REGEX MATCH "ErrorKind (k[A-Za-z0-9]+){(.*)}$" kind "${kind}")
    set(name "${CMAKE_MATCH_1}")
    set(members "${CMAKE_MATCH_2}")
    if(source MATCHES "runtime_errors.hpp$")
      set(when "false, false, true")
    elseif(source MATCHES "/lib/(parser|source)/|(syntax|literal)_errors.hpp$"
           OR members MATCHES "\"PARSE_(SYNTAX|EMPTY)")
      set(when "true, false, false")
    elseif(parser_text MATCHES "error::${name}[^A-Za-z]")
      set(when "true, true, false")
    else()
      set(when "false, true, false")
    endif()
    string(APPEND rows "    {${members}, ${when}},\n")
  endforeach()
endforeach()

file(WRITE "${OUTPUT}" "#include \"report/error_classes.hpp\"
namespace sqlexplain {
constexpr ListedError kListedErrors[] = {\n${rows}};
List<ListedError> listed_errors() { return kListedErrors; }
}
")
