# Users' probes. Their source is arbitrary, so it shares a file only when its shape proves that
# nothing can leak in or out.

# Records the source of the probe <probe>: <code>, after the lines <head>. <file> is where <code>
# came from, or empty.
function(
  _gpuprobe_record_users_source
  probe
  name
  head
  code
  file
)
  set(file_name "${file}")
  set(text "${head}#include \"${file}\"\n")
  if(file STREQUAL "")
    set(file_name "${name}")
    set(text "${head}#line 1 \"${name}\"\n${code}\n")
  endif()
  set(style whole)
  set(needs_host_pass TRUE)
  _gpuprobe_record(${probe} name style text file_name head code needs_host_pass)
endfunction()

# Lets those of <probes> share a file that can. This is slow, and waits until they are compiled.
function(_gpuprobe_find_batches probes)
  _gpuprobe_matching(unread "${probes}" code .)
  foreach(probe IN LISTS unread)
    _gpuprobe_fields(${probe} head code is_host libraries)
    _gpuprobe_set(${probe} code "")
    _gpuprobe_split_lone_function(includes body declaration "${code}" "${is_host}")
    # What one program pulls out of an archive can mend the link of another.
    if(NOT declaration STREQUAL "" AND NOT (is_host AND libraries))
      set(style kernel)
      set(body_line 1)
      string(APPEND head "${includes}")
      # Only probes with the very same headers meet.
      string(SHA1 batch "${is_host} ${head}")
      _gpuprobe_record(${probe} style head body body_line declaration batch)
    endif()
  endforeach()
endfunction()

# If <code> is includes and one function, with nothing whose meaning depends on its place, splits it.
# Otherwise <out_declaration> is empty. The function is a kernel or, with <is_host>, main.
function(
  _gpuprobe_split_lone_function
  out_includes
  out_body
  out_declaration
  code
  is_host
)
  set(form "__global__ +void +([A-Za-z0-9_]+) *\\([^(){}=]*\\)")
  if(is_host)
    set(form "int +(main) *\\( *(void|int [a-z]*, *char *[*] *[*] *[a-z]*)? *\\)")
  endif()
  set(${out_body} "" PARENT_SCOPE)
  set(${out_declaration} "" PARENT_SCOPE)
  string(LENGTH "${code}" length)
  if(length GREATER 8000)
    return()
  endif()
  string(REGEX MATCH "^-([ \t\r\n]|# *include *<[^>\n]+>)*" includes "-${code}")
  string(SUBSTRING "${includes}" 1 -1 includes)
  string(LENGTH "${includes}" length)
  string(SUBSTRING "${code}" ${length} -1 body)
  string(REGEX REPLACE "[^\n]" "" blank_lines "${includes}")
  string(PREPEND body "${blank_lines}")
  string(STRIP "${includes}" includes)
  string(REGEX REPLACE "\"([^\"\\\n]|\\\\.)*\"|//[^\n]*" " " bare "${body}")
  _gpuprobe_depends_on_its_place(is_risky "${body}" "${bare}")
  if(NOT is_risky AND bare MATCHES "^[ \t\r\n]*(${form})[ \t\r\n]*{.*}[ \t\r\n]*$")
    set(signature "${CMAKE_MATCH_1}")
    set(name ${CMAKE_MATCH_2})
    # A second use of its name could mean another function, and a batch renames the kernel.
    string(REGEX MATCHALL "[A-Za-z0-9_]+" uses "${bare}")
    list(FILTER uses INCLUDE REGEX "^${name}$")
    _gpuprobe_is_one_block(code_is_one_block "${bare}")
    _gpuprobe_is_one_block(all_is_one_block "${body}")
    # A parameter such as `struct S *` would declare S for every later probe.
    string(REGEX MATCH "struct|class|union|enum" declares_type "${signature}")
    if(uses STREQUAL name AND code_is_one_block AND all_is_one_block AND NOT declares_type)
      set(${out_includes} "${includes}" PARENT_SCOPE)
      set(${out_body} "${body}" PARENT_SCOPE)
      set(${out_declaration} "${signature}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# <bare> is <body> without strings and comments.
function(_gpuprobe_depends_on_its_place out body bare)
  set(lexical "[#'\"]|/\\*|<%|%>|%:|\\?\\?")
  set(
    names
    "extern|[Pp]ragma|__COUNTER__|__FILE|FUNCTION|__func__|source_location|typeid|gpuprobe_|__global__.*__global__"
  )
  # In assembly, labels and most directives are visible to the whole file.
  string(REGEX MATCHALL "\"[^\"]*\"" strings "${body}")
  if(
    bare MATCHES "${lexical}|${names}"
    OR body MATCHES "R\"|\\\\\r?\n"
    OR
      (
        bare MATCHES "asm"
        AND strings MATCHES "[^:]:[^:]|([;\"{}]|\\\\[nt])[ \t]*\\.([a-qs-z]|re[^g])"
      )
  )
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# The first brace of <code> is closed by its last.
function(_gpuprobe_is_one_block out code)
  string(REGEX REPLACE "[^{}]" "" braces "${code}")
  string(REGEX REPLACE "^{(.*)}$" "<\\1>" braces "${braces}")
  while(braces MATCHES "{}")
    string(REPLACE "{}" "" braces "${braces}")
  endwhile()
  string(COMPARE EQUAL "${braces}" "<>" is_one_block)
  set(${out} ${is_one_block} PARENT_SCOPE)
endfunction()
