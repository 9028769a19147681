# Reading what a compiler said.

# "error:", "fatal error:", ptxas's "error   :", nvcc's "fatal   :" and "error #20:".
function(_gpuprobe_error_pattern out)
  set(${out} "(^|[ \n])([Ee]rror|fatal)( #[-0-9A-Z]+| C[0-9]+)? *:" PARENT_SCOPE)
endfunction()

# Source lines that the compiler echoes start with white space, and are not its own words.
function(_gpuprobe_error_lines out log)
  _gpuprobe_error_pattern(pattern)
  _gpuprobe_lines(lines "${log}")
  list(FILTER lines INCLUDE REGEX "${pattern}")
  list(FILTER lines EXCLUDE REGEX "^[ \t]")
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# The first error in one line, without its location.
function(_gpuprobe_first_error out log)
  _gpuprobe_error_lines(lines "${log}")
  _gpuprobe_error_pattern(pattern)
  if(lines STREQUAL "")
    string(REGEX MATCH "^[^\n]+" line "${log}\n-")
  else()
    list(GET lines 0 line)
    string(REGEX MATCH "${pattern} *(.*)" _ "${line}")
    _gpuprobe_reveal(line "${CMAKE_MATCH_4}")
  endif()
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# <out> is `yes`, `no`, or `fault` when the compiler did not get to decide. "No" takes an error
# message and no sign of trouble.
function(_gpuprobe_verdict out exit log)
  set(${out} fault PARENT_SCOPE)
  if(exit STREQUAL "0")
    set(${out} yes PARENT_SCOPE)
    return()
  elseif(NOT exit MATCHES "^[0-9]+$" OR (exit GREATER 128 AND exit LESS 192))
    return()
  endif()
  _gpuprobe_error_lines(errors "${log}")
  _gpuprobe_shows_trouble(trouble "${log}")
  # LLVM refuses some instructions that a target lacks by way of its crash handler.
  if(errors MATCHES "error in backend: Cannot select" OR (NOT errors STREQUAL "" AND NOT trouble))
    set(${out} no PARENT_SCOPE)
  endif()
endfunction()

function(_gpuprobe_shows_trouble out log)
  string(
    JOIN
    "|"
    trouble
    "No space left on device|Disk quota exceeded|File too large|Input/output error"
    "[Oo]ut of memory|memory exhausted|Cannot allocate memory|Memory allocation failure|bad_alloc"
    "Too many open files|Resource temporarily unavailable|error while loading shared libraries"
    "Segmentation fault|died due to signal|failed due to signal|Killed|Terminated|core dumped"
    "internal compiler error|[Ii]nternal error|PLEASE submit a bug report"
    "unable to (execute command|make temporary file|open output file)|Could not open output file"
    "error (while )?writing|Permission denied|: not found"
  )
  _gpuprobe_lines(lines "${log}")
  # Messages about the source can quote anything.
  list(FILTER lines EXCLUDE REGEX "^[ \t]|[:(][0-9]+[)]?: (error|warning|note)( #[-0-9A-Z]+)?: ")
  if(lines MATCHES "${trouble}" OR log MATCHES ": Internal Compiler Error")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Enough of <log> to show to a person, from its first error on.
function(_gpuprobe_excerpt out log)
  _gpuprobe_error_pattern(pattern)
  _gpuprobe_lines(lines "${log}")
  _gpuprobe_error_lines(errors "${log}")
  set(start 0)
  if(NOT errors STREQUAL "")
    list(GET errors 0 first)
    list(FIND lines "${first}" start)
    # A linker's own words come before the "error:" of the driver that called it.
    if(first MATCHES "linker command failed|ld returned" AND start GREATER 4)
      math(EXPR start "${start} - 4")
    endif()
  endif()
  if(NOT lines STREQUAL "")
    list(SUBLIST lines ${start} 24 lines)
  endif()
  _gpuprobe_unlines(text "${lines}")
  string(SUBSTRING "${text}" 0 4000 text)
  string(STRIP "${text}" text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Until _gpuprobe_restore_environment(), compilers speak English, and nvcc's own variables add no
# architectures.
function(_gpuprobe_enter_compiler_environment)
  _gpuprobe_override_environment(LC_ALL C)
  foreach(name IN ITEMS NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS)
    if(DEFINED ENV{${name}})
      _gpuprobe_probe_flags(flags "$ENV{${name}}")
      _gpuprobe_override_environment(${name} "${flags}")
    endif()
  endforeach()
endfunction()

# The environment that changes what the compilers accept. PATH counts through the tools it finds.
function(_gpuprobe_compiler_environment out)
  set(text "")
  foreach(
    name
    IN
    ITEMS
      NVCC_PREPEND_FLAGS
      NVCC_APPEND_FLAGS
      NVCC_CCBIN
      CUDAFE_FLAGS
      PTXAS_FLAGS
      INCLUDES
      CPATH
      CPLUS_INCLUDE_PATH
      C_INCLUDE_PATH
      LIBRARY_PATH
      LD_LIBRARY_PATH
      COMPILER_PATH
      GCC_EXEC_PREFIX
      CCC_OVERRIDE_OPTIONS
      CUDA_PATH
      ROCM_PATH
      HIP_PATH
      HIP_DEVICE_LIB_PATH
      HIPRTC_COMPILE_OPTIONS_APPEND
      INCLUDE
      CL
  )
    if(DEFINED ENV{${name}})
      string(APPEND text "${name}=$ENV{${name}}\n")
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
