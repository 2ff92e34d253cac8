# Each tests/NAME_fuzzer.cpp is a libFuzzer target. scripts/fuzz builds and runs them.
get_property(layers GLOBAL PROPERTY SQLEXPLAIN_LAYERS)
list(GET layers -1 top_layer)
file(GLOB_RECURSE fuzzer_sources CONFIGURE_DEPENDS lib/*_fuzzer.cpp)
foreach(source IN LISTS fuzzer_sources)
  cmake_path(GET source STEM fuzzer)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(${fuzzer} PRIVATE sqlexplain_${top_layer} -fsanitize=fuzzer)
endforeach()
