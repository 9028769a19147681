# What the checks of compile flags and of link flags share. A flag is a record with `typed` (as the
# project wrote it), `words` and `refusal`.

function(_gpuprobe_flag_record out typed)
  _gpuprobe_flag_words(words "${typed}")
  set(refusal "")
  string(
    JOIN
    "|"
    writers
    "-o|-o[/.].*|--output(-file|-directory)?|-odir|-MF.*|-MJ.*|--dependency-output|-time|--time"
    "--?keep-dir|-dumpdir|--serialize-diagnostics|-Map"
  )
  # They are not tried, since they would write wherever they point.
  string(REGEX REPLACE "[=,]" ";" parts "${words}")
  list(FILTER parts INCLUDE REGEX "^(${writers})$")
  if(NOT parts STREQUAL "" OR words MATCHES "(^|[;=,])-f(time-trace|dump-[^=;]*|opt-info[^=;]*)=")
    set(refusal "it names an output file, and that is for the build system to do")
  endif()
  _gpuprobe_unique_name(flag)
  _gpuprobe_record(${flag} typed words refusal)
  set(${out} ${flag} PARENT_SCOPE)
endfunction()

function(_gpuprobe_accepted_flags out flags)
  set(accepted "")
  foreach(flag IN LISTS flags)
    _gpuprobe_fields(${flag} refusal)
    if(refusal STREQUAL "")
      list(APPEND accepted ${flag})
    endif()
  endforeach()
  set(${out} "${accepted}" PARENT_SCOPE)
endfunction()

# The warnings in <log> that are about the command line. One about a line of source is what a
# warning flag is for, and the later of two values for an option does take effect.
function(_gpuprobe_complaints out log)
  _gpuprobe_lines(lines "${log}")
  list(FILTER lines INCLUDE REGEX "(^|[ :])[Ww]arning *:")
  list(FILTER lines EXCLUDE REGEX "^[ \t]|[:(][0-9]+[)]?: warning|incompatible redefinition")
  list(TRANSFORM lines REPLACE "cmTC_[0-9a-f]+|tmpxft_[-_0-9a-f]+" "")
  list(REMOVE_DUPLICATES lines)
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# Refuses <flag> if its build failed, or complained of something that the <usual> log does not.
function(_gpuprobe_refuse_flag_on flag status log usual)
  if(status STREQUAL "yes")
    _gpuprobe_complaints(complaints "${log}")
    _gpuprobe_complaints(usual "${usual}")
    list(REMOVE_ITEM complaints "" ${usual})
    list(POP_FRONT complaints refusal)
    _gpuprobe_reveal(refusal "${refusal}")
  else()
    _gpuprobe_first_error(refusal "${log}")
  endif()
  if(NOT refusal STREQUAL "")
    _gpuprobe_record(${flag} refusal)
  endif()
endfunction()

# <flag> as an item of COMPILE_OPTIONS or LINK_OPTIONS, for <step> alone.
function(_gpuprobe_flag_item out flag language step)
  _gpuprobe_fields(${flag} words)
  _gpuprobe_option_item(item "${words}")
  if(step STREQUAL "COMPILE")
    set(item "$<$<COMPILE_LANGUAGE:${language}>:${item}>")
  elseif(step STREQUAL "DEVICE_LINK")
    set(item "$<DEVICE_LINK:${item}>")
  else()
    # LINKER:a b is LINKER:SHELL:a b to CMake.
    string(REGEX REPLACE "^SHELL:LINKER:" "LINKER:SHELL:" item "${item}")
    set(item "$<HOST_LINK:${item}>")
  endif()
  set(${out} "${item}" PARENT_SCOPE)
endfunction()
