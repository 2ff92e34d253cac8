# Writes OUTPUT, with the compiled rules of each time zone in FOLDER, sorted by name.
cmake_policy(VERSION 3.25)

file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
list(FILTER names INCLUDE REGEX "^[A-Z][^.]*$")
list(SORT names)

set(rows "")
file(WRITE "${OUTPUT}" "#include \"types/zone_files.hpp\"\nnamespace sqlexplain {\n")
foreach(name IN LISTS names)
  # Many names are links to one zone.
  file(MD5 "${FOLDER}/${name}" digest)
  if(NOT written_${digest})
    set(written_${digest} TRUE)
    file(READ "${FOLDER}/${name}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(APPEND "${OUTPUT}" "constexpr char k${digest}[] = \"${bytes}\";\n")
  endif()
  string(APPEND rows "{\"${name}\", {k${digest}, sizeof k${digest} - 1}},\n")
endforeach()
file(APPEND "${OUTPUT}" "constexpr ZoneFile kZoneFiles[] = {\n${rows}};
List<ZoneFile> zone_files() { return kZoneFiles; }\n}\n")
