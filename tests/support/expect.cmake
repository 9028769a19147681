# Assertions, for test scripts and for the projects that they configure.
include_guard(GLOBAL)

function(expect_equal actual expected)
  if(NOT "${actual}" STREQUAL "${expected}")
    message(FATAL_ERROR "Expected\n  '${expected}'\nbut got\n  '${actual}'")
  endif()
endfunction()

# expect_variable(<name> <value>...)
function(expect_variable _name)
  if(NOT DEFINED ${_name} OR NOT "${${_name}}" STREQUAL "${ARGN}")
    message(FATAL_ERROR "Expected ${_name} to be\n  '${ARGN}'\nbut it is\n  '${${_name}}'")
  endif()
endfunction()

# expect_match(<text> <regex>...). CMake reflows messages, so white space counts as one space.
function(expect_match text)
  string(REGEX REPLACE "[ \t\r\n]+" " " flat "${text}")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    if(NOT flat MATCHES "${ARGV${index}}")
      message(FATAL_ERROR "Expected '${ARGV${index}}' in:\n${text}")
    endif()
  endforeach()
endfunction()

function(expect_no_match text regex)
  string(REGEX REPLACE "[ \t\r\n]+" " " flat "${text}")
  if(flat MATCHES "${regex}")
    message(FATAL_ERROR "Did not expect '${CMAKE_MATCH_0}' in:\n${text}")
  endif()
endfunction()

# expect_true(<condition>...), as if() reads it.
function(expect_true)
  if(NOT (${ARGV}))
    message(FATAL_ERROR "Expected this to hold: ${ARGV}")
  endif()
endfunction()
