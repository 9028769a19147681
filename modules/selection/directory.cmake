# A *selection* is what gpuprobe_enable() settled for a directory and those below it: `toolchain`,
# `architectures`, `origin`, `options`, `usage`, `in_flags`, and `shared` if its results also go to
# the cache.

function(_gpuprobe_current_selection out name)
  _gpuprobe_toolchain_named(toolchain "${name}")
  _gpuprobe_optional_selection(selection ${toolchain})
  if(selection STREQUAL "")
    set(why "Call gpuprobe_enable(${toolchain}) first, in this directory or above it.")
    if(GPUPROBE_${toolchain}_NOT_FOUND_REASON)
      set(why "Check GPUPROBE_${toolchain}_FOUND first. ${GPUPROBE_${toolchain}_NOT_FOUND_REASON}")
    endif()
    _gpuprobe_fail("${toolchain} is not enabled here. ${why}")
  endif()
  set(${out} ${selection} PARENT_SCOPE)
endfunction()

function(_gpuprobe_optional_selection out toolchain)
  _gpuprobe_language_of(language ${toolchain})
  set(selection "${_GPUPROBE_${toolchain}_SELECTION}")
  if(selection STREQUAL "" AND CMAKE_${language}_COMPILER_LOADED)
    _gpuprobe_get(selection first_selection ${toolchain})
  endif()
  set(${out} "${selection}" PARENT_SCOPE)
endfunction()

# The context for the flags as they stand now.
function(_gpuprobe_current_context out selection)
  _gpuprobe_fields(${selection} toolchain options usage)
  _gpuprobe_language_of(language ${toolchain})
  if(toolchain STREQUAL language)
    _gpuprobe_language_context(context ${language} "${options}" "${usage}")
  else()
    _gpuprobe_language_context(parent ${language} "" "")
    _gpuprobe_rtc_context(context ${toolchain} ${parent} "${options}")
  endif()
  set(${out} ${context} PARENT_SCOPE)
endfunction()

# Sets `toolchain`, `selection`, `context`, `architectures` and `shared` for a public command.
function(_gpuprobe_begin_command name)
  _gpuprobe_current_selection(selection "${name}")
  _gpuprobe_current_context(context ${selection})
  _gpuprobe_fields(${selection} toolchain architectures shared)
  _gpuprobe_add(report_${context} selections ${selection})
  return(
    PROPAGATE toolchain selection context architectures shared
  )
endfunction()

# find_package(Torch), for one, replaces the list of the targets that follow it.
function(_gpuprobe_warn_if_list_was_replaced selection)
  _gpuprobe_fields(${selection} toolchain architectures in_flags)
  set(now "${CMAKE_${toolchain}_ARCHITECTURES}")
  if(
    selection STREQUAL _GPUPROBE_${toolchain}_SELECTION
    AND NOT in_flags
    AND NOT toolchain MATCHES "RTC"
    AND NOT now STREQUAL architectures
  )
    _gpuprobe_warn(
      "CMAKE_${toolchain}_ARCHITECTURES has become '${now}', but these answers are for "
      "${architectures}. Call gpuprobe_enable(${toolchain}) after whatever changed it."
    )
  endif()
endfunction()
