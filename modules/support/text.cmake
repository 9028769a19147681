# Other people's text: flags, paths and compiler output.
#
# A CMake list cannot hold `;`, `[`, `]` or `\` safely. Text that goes into a list is therefore
# *protected* first, and revealed where it leaves. A list of protected arguments is called *words*.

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

# The words that a shell would make of <command_line>.
function(_gpuprobe_split_command out command_line)
  _gpuprobe_protect(command_line "${command_line}")
  string(REPLACE "%%BACK%%" "\\" command_line "${command_line}")
  separate_arguments(words NATIVE_COMMAND "${command_line}")
  string(REPLACE "\\" "%%BACK%%" words "${words}")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# <words> as a command line for a POSIX shell.
function(_gpuprobe_join_command out words)
  string(REPLACE "'" "'\"'\"'" words "${words}")
  list(TRANSFORM words REPLACE "^.+$" "'\\0'" REGEX "[^-+=/.,:@_A-Za-z0-9]")
  list(JOIN words " " command_line)
  _gpuprobe_reveal(command_line "${command_line}")
  set(${out} "${command_line}" PARENT_SCOPE)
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

function(_gpuprobe_pad out text width)
  string(LENGTH "${text}" length)
  if(length LESS width)
    math(EXPR missing "${width} - ${length}")
    string(REPEAT " " ${missing} spaces)
    string(APPEND text "${spaces}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
