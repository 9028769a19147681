# Reading the // expect-error marks of a file.

function(_gpuprobe_mark_pattern out)
  set(${out} "//[ \t]*[Ee]xpect-[Ee]rror[ \t]*(:[ \t]*(.*))?$" PARENT_SCOPE)
endfunction()

# The numbers of the lines that hold code and a mark.
function(_gpuprobe_marked_lines out lines file)
  _gpuprobe_mark_pattern(pattern)
  set(marks "")
  set(number 0)
  foreach(line IN LISTS lines)
    math(EXPR number "${number} + 1")
    if(line MATCHES "^[ \t]*${pattern}")
      _gpuprobe_fail(
        "${file}:${number}: the mark stands alone. Put it at the end of the line of code."
      )
    elseif(line MATCHES "^[ \t]*//")
    elseif(line MATCHES "${pattern}")
      list(APPEND marks ${number})
      _gpuprobe_require_regex("${CMAKE_MATCH_2}" "${file}:${number}")
    elseif(line MATCHES "/[/*] *expect(ed)?[-_ ]error")
      _gpuprobe_fail(
        "${file}:${number}: write the mark as // expect-error or // expect-error: <regex>"
      )
    endif()
  endforeach()
  list(LENGTH marks count)
  if(count EQUAL 0)
    _gpuprobe_fail(
      "${file} has no line that ends in // expect-error. Mark those that must not compile."
    )
  elseif(count GREATER 1000)
    _gpuprobe_fail("${file} has ${count} marks, over the limit of 1000. Split it.")
  endif()
  set(${out} "${marks}" PARENT_SCOPE)
endfunction()

# CMake cannot catch the error of a bad regex, so another process tries it.
function(_gpuprobe_require_regex regex place)
  if(NOT regex MATCHES "[()*+?]|%%")
    return()
  endif()
  _gpuprobe_reveal(regex "${regex}")
  _gpuprobe_quote(quoted "${regex}")
  _gpuprobe_scratch_directory(directory)
  file(WRITE "${directory}/regex.cmake" "if(x MATCHES ${quoted})\nendif()\n")
  _gpuprobe_execute(exit _ "${CMAKE_COMMAND};-P;regex.cmake" "${directory}")
  file(REMOVE_RECURSE "${directory}")
  if(NOT exit STREQUAL "0")
    _gpuprobe_fail("${place}: '${regex}' is not a regex. Put a backslash before ( ) [ * + and ?.")
  endif()
endfunction()
