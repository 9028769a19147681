# Reading and editing the words of a command by the roles of its options (option_tables.cmake).
# <roles> is a regex such as "lto|host_lto". Relative paths start in the build directory.

# Needs: compilers/options

function(_gpuprobe_options_of out adapter words)
  if(words STREQUAL "")
    set(${out} "" PARENT_SCOPE)
    return()
  endif()
  _gpuprobe_fields(adapter-${adapter} tool)
  _gpuprobe_build_directory(directory)
  _gpuprobe_parse_options(options ${tool} "${words}" "${directory}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# The words of the options that have one of <roles>, wherever they stand.
function(_gpuprobe_options_with out adapter words roles)
  _gpuprobe_options_of(options ${adapter} "${words}")
  list(FILTER options INCLUDE REGEX "^(${roles})%")
  string(REPLACE "%%INSIDE%%" "" options "${options}")
  _gpuprobe_words_of_options(words "${options}")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_without_options out adapter words roles)
  _gpuprobe_options_of(options ${adapter} "${words}")
  if(options MATCHES "(^|;)(${roles})%")
    list(FILTER options EXCLUDE REGEX "^(${roles})%")
    _gpuprobe_words_of_options(words "${options}")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# Protected.
function(_gpuprobe_option_values out adapter words roles)
  _gpuprobe_options_of(options ${adapter} "${words}")
  list(FILTER options INCLUDE REGEX "^(${roles})%")
  list(TRANSFORM options REPLACE "^.*%%VALUE%%" "")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_option_paths out adapter words roles)
  _gpuprobe_options_of(options ${adapter} "${words}")
  _gpuprobe_build_directory(directory)
  list(FILTER options INCLUDE REGEX "^(${roles})%")
  set(paths "")
  foreach(option IN LISTS options)
    _gpuprobe_path_of_option(path "${option}" "${directory}")
    list(APPEND paths "${path}")
  endforeach()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# The name of the first option in <words>, or of the one that it hands to another tool.
function(_gpuprobe_option_name out adapter words)
  _gpuprobe_options_of(options ${adapter} "${words}")
  list(FILTER options EXCLUDE REGEX "^(list|word)_to_")
  _gpuprobe_first(option "${options}")
  _gpuprobe_option_parts(_ lead _ "${option}")
  string(REGEX REPLACE "%%INSIDE%%|(=|%%NEXT%%)$" "" name "${lead}")
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# <path> as the value of an option. nvcc would split it at a comma.
function(_gpuprobe_path_as_value out adapter path)
  _gpuprobe_protect(value "${path}")
  if(adapter STREQUAL "nvcc" AND value MATCHES "[, ]")
    set(value "\"${value}\"")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# What a probe may be compiled with. Another architecture would give a false no, and a skipped
# assembler a false yes; the engine must find its own files, and be able to read the errors.
function(_gpuprobe_probe_words out adapter words)
  _gpuprobe_probe_options_of(options ${adapter} "${words}")
  _gpuprobe_words_of_options(words "${options}")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# For a key, since it also has the content of the options files.
function(_gpuprobe_probe_options_of out adapter words)
  set(unwanted "architecture|lto|host_lto|compile|phase|destination|byproduct|diagnostics")
  _gpuprobe_options_of(options ${adapter} "${words}")
  list(FILTER options EXCLUDE REGEX "^(${unwanted})%")
  _gpuprobe_anchor_options(options ${adapter} "${options}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# <words>, for a compile in another folder than the build's.
function(_gpuprobe_anchored_words out adapter words)
  _gpuprobe_options_of(options ${adapter} "${words}")
  _gpuprobe_anchor_options(anchored ${adapter} "${options}")
  if(NOT anchored STREQUAL options)
    _gpuprobe_words_of_options(words "${anchored}")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_anchor_options out adapter options)
  set(relative "${options}")
  list(FILTER relative INCLUDE REGEX "^([a-z_]*include|options_file)%")
  list(FILTER relative EXCLUDE REGEX "%%VALUE%%\"?([/$`~]|[A-Za-z]:|$)")
  foreach(option IN LISTS relative)
    _gpuprobe_anchor_option(anchored ${adapter} "${option}")
    list(FIND options "${option}" index)
    list(REMOVE_AT options ${index})
    list(INSERT options ${index} "${anchored}")
  endforeach()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# _gpuprobe_probe_options_of() before the compiler is known. nvcc's parser serves, since it reads
# what it does not know as clang would.
function(_gpuprobe_options_for_key out words)
  _gpuprobe_probe_options_of(options nvcc "${words}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# A probe is compiled in a folder of its own. A file that is not in the build directory is looked
# for on a search path.
function(_gpuprobe_anchor_option out adapter option)
  _gpuprobe_build_directory(directory)
  _gpuprobe_path_of_option(path "${option}" "${directory}")
  _gpuprobe_option_parts(role lead value "${option}")
  if(EXISTS "${path}" OR (role MATCHES "^(system_)?include$" AND NOT value STREQUAL "-"))
    _gpuprobe_path_as_value(value ${adapter} "${path}")
  endif()
  set(${out} "${role}%%LEAD%%${lead}%%VALUE%%${value}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_defines_ndebug out adapter words)
  _gpuprobe_options_of(options ${adapter} "${words}")
  list(FILTER options INCLUDE REGEX "^(un)?define%.*(%%VALUE%%|,)NDEBUG($|[=,])")
  _gpuprobe_last(last "${options}")
  string(REGEX MATCH "^define" defined "${last}")
  set(${out} "${defined}" PARENT_SCOPE)
endfunction()
