# all, all-major, supported and native.

# Needs: architectures/format architectures/loading architectures/model architectures/parse
#        context/context run/devices selection/support

# <fallback> is the text that stands in for native when there is no device; it may be empty.
function(
  _gpuprobe_expand_keywords
  out
  context
  keywords
  minimum
  fallback
)
  set(entries "")
  foreach(keyword IN LISTS keywords)
    if(keyword STREQUAL "native")
      _gpuprobe_expand_native(found ${context} "${minimum}" "${fallback}")
    elseif(keyword STREQUAL "supported")
      _gpuprobe_discover(found ${context} ".")
      _gpuprobe_machine_code(found "${found}")
    else()
      _gpuprobe_expand_all(found ${context} ${keyword} "${minimum}")
    endif()
    list(APPEND entries ${found})
  endforeach()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# Machine code for each plain architecture or the first of each generation, and PTX for the newest.
function(_gpuprobe_expand_all out context keyword minimum)
  _gpuprobe_discover_plain(names ${context})
  _gpuprobe_below_minimum(below "${names}" "${minimum}")
  list(REMOVE_ITEM names "" ${below})
  set(entries "")
  set(generations "")
  foreach(name IN LISTS names)
    _gpuprobe_generation(generation ${name})
    if(keyword STREQUAL "all" OR NOT generation IN_LIST generations)
      list(APPEND generations ${generation})
      _gpuprobe_machine_code(entry ${name})
      list(APPEND entries ${entry})
    endif()
  endforeach()
  string(REGEX REPLACE "-real$" "" entries "${entries}")
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_expand_native out context minimum fallback)
  _gpuprobe_devices(devices ${context})
  _gpuprobe_fields(${devices} architectures problem)
  set(entries "")
  set(too_old "")
  foreach(device IN LISTS architectures)
    _gpuprobe_entry_for_device(entry ${context} ${device})
    list(APPEND entries ${entry})
    if(entry STREQUAL "")
      _gpuprobe_format_device(too_old ${device})
    endif()
  endforeach()
  string(
    CONCAT
    message
    "The device of compute capability ${too_old} is older than all that this compiler builds, so it "
    "needs an older toolkit. Use one, or set CMAKE_CUDA_ARCHITECTURES to build for other devices."
  )
  if(architectures STREQUAL "")
    _gpuprobe_native_fallback(entries ${context} "${minimum}" "${fallback}" "${problem}")
  elseif(entries STREQUAL "")
    _gpuprobe_fail("${message}")
  elseif(too_old)
    _gpuprobe_warn("${message}")
  endif()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# Nothing if <device> is older than all that the compiler builds.
function(_gpuprobe_entry_for_device out context device)
  _gpuprobe_processor(processor ${device})
  _gpuprobe_machine_code(entry ${processor})
  _gpuprobe_under_compilers_names(entry ${context} ${entry})
  _gpuprobe_supported(supported ${context} ${entry})
  if(supported STREQUAL "" AND device MATCHES "^[0-9]")
    _gpuprobe_discover_plain(known ${context})
    list(TRANSFORM known APPEND -virtual)
    _gpuprobe_best_image(entry "${known}" ${device})
    if(NOT entry STREQUAL "")
      _gpuprobe_format_device(capability ${device})
      _gpuprobe_warn(
        "The device of compute capability ${capability} is newer than the compiler, so it gets "
        "${entry}: PTX that the driver compiles at start-up. A newer toolkit can build for it."
      )
    endif()
  endif()
  set(${out} "${entry}" PARENT_SCOPE)
endfunction()

function(
  _gpuprobe_native_fallback
  out
  context
  minimum
  fallback
  why
)
  _gpuprobe_fields(${context} language)
  _gpuprobe_trait(vendor ${context} vendor)
  set(way_out "Set CMAKE_${language}_ARCHITECTURES to the architectures that you build for.")
  if(fallback STREQUAL "" AND vendor STREQUAL "AMD")
    _gpuprobe_fail("'native' found no ${language} device: ${why}. ${way_out}")
  elseif(fallback STREQUAL "")
    set(fallback all-major)
  endif()
  _gpuprobe_parse_architectures(named implied keywords ${vendor} "${fallback}" FALLBACK)
  if("native" IN_LIST keywords)
    _gpuprobe_fail("FALLBACK stands in for 'native', so it cannot hold it. Name the architectures.")
  endif()
  string(REPLACE ";" " " fallback "${fallback}")
  _gpuprobe_warn(
    "'native' found no ${language} device: ${why}. Falling back to ${fallback}. ${way_out}"
  )
  _gpuprobe_expand_keywords(expanded ${context} "${keywords}" "${minimum}" "")
  list(APPEND named ${implied} ${expanded})
  set(${out} "${named}" PARENT_SCOPE)
endfunction()
