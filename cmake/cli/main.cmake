# The command line, in script mode. A command sets its output and its exit status. Those that need a
# compiler run in the project beside this file, which reads the record `cli`.
cmake_minimum_required(VERSION 3.22...3.25)
set(_GPUPROBE_COMMAND_LINE "${work}")
include("${CMAKE_CURRENT_LIST_DIR}/../GPUProbe.cmake")
foreach(
  file
  IN
  ITEMS arguments cache check covers covers_list devices diff features help inspect judged kernels
)
  include("${CMAKE_CURRENT_LIST_DIR}/${file}.cmake")
endforeach()

# CMake would start a relative path at the project or the build tree, and neither is the caller's.
function(_gpuprobe_cli_with_full_path out definition)
  _gpuprobe_fields(cli directory)
  if(definition MATCHES "^(-D[A-Za-z_]+_(COMPILER|FILE|ROOT|PATH|ROOT_DIR)(:[A-Z]+)?=)(.+)$")
    set(start "${CMAKE_MATCH_1}")
    set(path "${CMAKE_MATCH_4}")
    # A compiler's bare name is for the PATH.
    if(
      EXISTS "${directory}/${path}"
      AND NOT IS_ABSOLUTE "${path}"
      AND NOT definition MATCHES "_COMPILER[^/]*$"
    )
      set(definition "${start}${directory}/${path}")
    endif()
  endif()
  set(${out} "${definition}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_cli_configure)
  _gpuprobe_fields(cli definitions verbose)
  _gpuprobe_save_records("${work}/cli.cmake" cli)
  set(arguments "")
  foreach(definition IN LISTS definitions)
    _gpuprobe_reveal(definition "${definition}")
    _gpuprobe_cli_with_full_path(definition "${definition}")
    _gpuprobe_quote(definition "${definition}")
    string(APPEND arguments " ${definition}")
  endforeach()
  if(verbose)
    string(APPEND arguments " --log-level=VERBOSE")
  else()
    string(APPEND arguments " OUTPUT_QUIET")
  endif()
  _gpuprobe_find_on_path(ninja ninja)
  if(ninja AND NOT DEFINED ENV{CMAKE_GENERATOR})
    set(ENV{CMAKE_GENERATOR} Ninja)
  endif()
  cmake_language(
    EVAL CODE
      [[execute_process(COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"]]
      [[-B "${work}/build"]]
      "${arguments} RESULT_VARIABLE exit)"
  )
  if(NOT exit EQUAL 0)
    file(WRITE "${work}/status" 1)
  endif()
endfunction()

file(WRITE "${work}/status" 2)
_gpuprobe_cli_parse()
_gpuprobe_fields(cli command definitions verbose)
foreach(definition IN LISTS definitions)
  if(definition MATCHES "^-D(GPUPROBE_[A-Z_]+)(:[A-Z]+)?=(.*)")
    _gpuprobe_reveal(${CMAKE_MATCH_1} "${CMAKE_MATCH_3}")
  endif()
endforeach()
if(NOT verbose)
  set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
endif()
_gpuprobe_set(cli directory "${CMAKE_BINARY_DIR}")
# Scratch folders go below this, which in a script is the caller's folder.
set(CMAKE_BINARY_DIR "${work}")
_gpuprobe_cli_choose_cache()

if(command MATCHES "^(archs|flags|report|explain|profile|toolkit-version)$")
  file(REMOVE "${work}/status")
  _gpuprobe_cli_configure()
else()
  set(status 0)
  set(output "")
  string(REGEX REPLACE "^--" "" command ${command})
  string(REPLACE - _ command ${command})
  cmake_language(CALL _gpuprobe_cli_${command} output status)
  file(APPEND "${work}/output" "${output}")
  file(WRITE "${work}/status" ${status})
endif()
