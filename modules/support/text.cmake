# Other people's text: flags, paths and compiler output.
#
# A CMake list cannot hold `;`, `[`, `]` or `\` safely. Text that goes into a list is therefore
# *protected* first, and revealed where it leaves.

function(_gpuprobe_protect out text)
  string(REPLACE "\\" "%%BACK%%" text "${text}")
  string(REPLACE ";" "%%SEMI%%" text "${text}")
  string(REPLACE "[" "%%OPEN%%" text "${text}")
  string(REPLACE "]" "%%CLOSE%%" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_reveal out text)
  string(REPLACE "%%BACK%%" "\\" text "${text}")
  string(REPLACE "%%SEMI%%" ";" text "${text}")
  string(REPLACE "%%OPEN%%" "[" text "${text}")
  string(REPLACE "%%CLOSE%%" "]" text "${text}")
  string(REPLACE "%<APART>%" "%%" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# For text that may spell one of those marks itself. Protecting cannot do this, since it may be repeated.
function(_gpuprobe_set_percents_apart out text)
  string(REPLACE "%%" "%<APART>%" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The protected lines of <text>.
function(_gpuprobe_lines out text)
  _gpuprobe_protect(text "${text}")
  string(REGEX REPLACE "\r?\n" ";" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_unlines out lines)
  string(REPLACE ";" "\n" text "${lines}")
  _gpuprobe_reveal(text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# <text> as one quoted argument in CMake code.
function(_gpuprobe_quote out text)
  string(REGEX REPLACE "([\\\"$])" "\\\\\\1" text "${text}")
  string(REPLACE "\r" "\\r" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# message() reflows every line that is not indented.
function(_gpuprobe_indent out text)
  string(STRIP "${text}" text)
  string(REPLACE "\n" "\n  " text "  ${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# For a line of the log: no more than about 120 characters, cut at a space.
function(_gpuprobe_shorten out text)
  string(LENGTH "${text}" length)
  if(length GREATER 120)
    string(SUBSTRING "${text}" 0 120 text)
    string(REGEX REPLACE " [^ ]*$" "" text "${text}")
    string(APPEND text " ...")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_pad out text width)
  string(LENGTH "${text}" length)
  if(length LESS width)
    math(EXPR missing "${width} - ${length}")
    string(REPEAT " " ${missing} spaces)
    string(APPEND text "${spaces}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Protects a list whose items hold no semicolon, such as one of paths.
function(_gpuprobe_protect_each out items)
  _gpuprobe_protect(items "${items}")
  string(REPLACE "%%SEMI%%" ";" items "${items}")
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# A regex that matches just <text>.
function(_gpuprobe_literal out text)
  string(REGEX REPLACE "[][()*+?.^$|\\]" "\\\\\\0" regex "${text}")
  set(${out} "${regex}" PARENT_SCOPE)
endfunction()

# The items of a list of names as people type it: with blanks, commas, semicolons or quotes.
function(_gpuprobe_typed_names out text)
  string(REGEX MATCHALL "[^ \t\r\n,;\"']+" names "${text}")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
