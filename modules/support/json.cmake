# Building JSON text. string(JSON) reads it, but takes only values that are JSON already.

function(_gpuprobe_json_string out text)
  string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  string(REPLACE "\t" "\\t" text "${text}")
  string(ASCII 1 first_control)
  string(ASCII 31 last_control)
  string(REGEX REPLACE "[${first_control}-${last_control}]" "" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# _gpuprobe_json_object(<out> <variable>... [RAW <variable>...]) makes a member of each variable:
# a string, or after RAW the JSON that it holds.
function(_gpuprobe_json_object _out)
  cmake_parse_arguments(PARSE_ARGV 1 _arg "" "" RAW)
  set(_members "")
  foreach(_name IN LISTS _arg_UNPARSED_ARGUMENTS)
    _gpuprobe_json_string(_value "${${_name}}")
    _gpuprobe_json_append(_members "\"${_name}\":${_value}")
  endforeach()
  foreach(_name IN LISTS _arg_RAW)
    _gpuprobe_json_append(_members "\"${_name}\":${${_name}}")
  endforeach()
  set(${_out} "{${_members}}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_json_strings out words)
  set(items "")
  foreach(word IN LISTS words)
    _gpuprobe_reveal(word "${word}")
    _gpuprobe_json_string(word "${word}")
    _gpuprobe_json_append(items "${word}")
  endforeach()
  set(${out} "[${items}]" PARENT_SCOPE)
endfunction()

# Adds to the comma-separated inside of an array or object.
function(_gpuprobe_json_append _inside _item)
  if(NOT "${${_inside}}" STREQUAL "")
    set(_item "${${_inside}},${_item}")
  endif()
  set(${_inside} "${_item}" PARENT_SCOPE)
endfunction()

# Adds the format's name and version to <object>, and lays it out for people.
function(_gpuprobe_json_document out format version object)
  string(JSON object SET "${object}" format "\"${format}\"")
  string(JSON object SET "${object}" version ${version})
  string(REGEX REPLACE " +\n" "\n" object "${object}")
  set(${out} "${object}\n" PARENT_SCOPE)
endfunction()
