# The PTX of a batch. The assembler's errors give only a line of it.

# Needs: compilers/commands compilers/invoke compilers/logs

# The protected text of <file>, cut before each function.
function(_gpuprobe_ptx_functions out file)
  _gpuprobe_read(text "${file}")
  _gpuprobe_protect(text "${text}")
  string(REGEX REPLACE "\n(\\.[a-z]+ +)?\\.(entry|func)" ";\\0" functions "${text}")
  set(${out} "${functions}" PARENT_SCOPE)
endfunction()

# The number of the probe whose name or namespace is in the function's first line, or "-".
function(_gpuprobe_owner_of_ptx_function out function)
  set(owner -)
  if(function MATCHES "^\n[^\n]*\\.(entry|func)( *\\([^)\n]*\\))? +(_ZN?[0-9]+)?gpuprobe_([0-9]+)_")
    set(owner ${CMAKE_MATCH_4})
  endif()
  set(${out} ${owner} PARENT_SCOPE)
endfunction()

# "<last line> <owner>" for each function, in order.
function(_gpuprobe_ptx_owners out file)
  _gpuprobe_ptx_functions(functions "${file}")
  set(owners "")
  set(last_line 1)
  foreach(function IN LISTS functions)
    string(REGEX MATCHALL "\n" line_ends "${function}")
    list(LENGTH line_ends lines)
    math(EXPR last_line "${last_line} + ${lines}")
    _gpuprobe_owner_of_ptx_function(owner "${function}")
    list(APPEND owners "${last_line} ${owner}")
  endforeach()
  set(${out} "${owners}" PARENT_SCOPE)
endfunction()

# Sorted in among <owners>, a line comes just before its function. A loop would be most of a blame.
function(_gpuprobe_owner_of_ptx_line out owners line)
  list(APPEND owners "${line} ")
  list(SORT owners COMPARE NATURAL)
  set(${out} - PARENT_SCOPE)
  if(owners MATCHES " ;[0-9]+ ([0-9]+)")
    set(${out} ${CMAKE_MATCH_1} PARENT_SCOPE)
  endif()
endfunction()

# Cuts the functions of the probes with these <numbers> out of <file>.
function(_gpuprobe_remove_from_ptx file numbers)
  _gpuprobe_ptx_functions(functions "${file}")
  set(text "")
  foreach(function IN LISTS functions)
    _gpuprobe_owner_of_ptx_function(owner "${function}")
    string(FIND "${function}\n" "\n}\n" end REVERSE)
    if(owner IN_LIST numbers AND end GREATER 0)
      math(EXPR end "${end} + 2")
      string(SUBSTRING "${function}" ${end} -1 function)
    endif()
    string(APPEND text "${function}")
  endforeach()
  _gpuprobe_reveal(text "${text}")
  _gpuprobe_write("${file}" "${text}")
endfunction()

# Assembles probe.ptx in <directory>, with the <command> that made it.
function(
  _gpuprobe_assemble
  out_verdict
  out_log
  adapter
  command
  directory
)
  _gpuprobe_without_options(command ${adapter} "${command}" language)
  _gpuprobe_start_compiler(exit log "${command};probe.ptx;-o;probe.o" "${directory}")
  _gpuprobe_verdict(verdict "${exit}" "${log}")
  set(${out_verdict} ${verdict} PARENT_SCOPE)
  set(${out_log} "${log}" PARENT_SCOPE)
endfunction()
