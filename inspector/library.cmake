# What the program and its tests share: all sources but main.cpp, and how they are built.

string(REGEX REPLACE "([[*?])" "[\\1]" literal "${CMAKE_CURRENT_LIST_DIR}")
file(GLOB inspector_sources "${literal}/request.cpp" "${literal}/*/*.cpp")
list(FILTER inspector_sources EXCLUDE REGEX "/tests/[^/]*$")

# Most of a compile is the standard library's headers, so the sources go in four batches.
function(set_up_inspector_target target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP judging)
  foreach(folders IN ITEMS formats output read|system)
    set(batch ${sources})
    list(FILTER batch INCLUDE REGEX "/(${folders})/[^/]*$")
    string(MAKE_C_IDENTIFIER ${folders} group)
    set_source_files_properties(${batch} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  target_link_libraries(${target} PUBLIC ${CMAKE_DL_LIBS} $<$<BOOL:${UNIX}>:pthread>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9.1)
    target_link_libraries(${target} PUBLIC stdc++fs)
  endif()
endfunction()
