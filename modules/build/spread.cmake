# Moving a target's list to its ordinary sources and its device link, for a compiler that cannot take
# an architecture back.

# Needs: build/device_link build/inputs build/plans build/targets compilers/adapter

function(_gpuprobe_spread_list plan narrow_files)
  _gpuprobe_fields(${plan} target context language whole)
  _gpuprobe_fields(${context} adapter)
  _gpuprobe_property(list TARGET ${target} PROPERTY ${language}_ARCHITECTURES)
  _gpuprobe_list_options(options ${plan} "${whole}")
  _gpuprobe_architecture_flags(flags ${adapter} "${whole}")
  if(list MATCHES "^(all|all-major|native)$")
    # CMake leaves these to the compiler.
    set(flags -arch=${list})
    set(options ${flags})
  endif()
  set_property(TARGET ${target} PROPERTY _GPUPROBE_${language}_ARCHITECTURES "${list}")
  set_property(TARGET ${target} PROPERTY ${language}_ARCHITECTURES OFF)

  _gpuprobe_possible_sources(written ${target} ${context})
  _gpuprobe_source_paths(paths ${target} "${written}")
  list(REMOVE_ITEM paths ${narrow_files})
  foreach(path IN LISTS paths)
    _gpuprobe_language_of_source(own ${target} "${path}")
    if(own STREQUAL language)
      _gpuprobe_add_source_options(${target} "${path}" "${options}")
    endif()
  endforeach()
  _gpuprobe_refuse_unlisted_sources(${plan} "${written}")
  if(language STREQUAL "CUDA")
    _gpuprobe_link_whole_list(${plan} "${flags}")
    _gpuprobe_refuse_old_link_policy(${target})
  endif()
endfunction()

# Such a source would silently get the compiler's default architecture. It can come only from an
# expression that a trial could not evaluate, or from a library that is hidden here.
function(_gpuprobe_refuse_unlisted_sources plan files)
  _gpuprobe_fields(${plan} target language)
  _gpuprobe_written_sources(sources ${target})
  _gpuprobe_linked_by(_ unseen ${target})
  if(unseen STREQUAL "" AND NOT sources MATCHES "\\$<")
    return()
  endif()
  set(extension_CUDA cu)
  set(extension_HIP hip)
  string(REPLACE "," "$<COMMA>" files "${files}")
  # No expression subtracts lists. So the known files go first, inside a $<0:...> that is evaluated
  # only after they have knocked out their duplicates.
  set(known "$<1:$><0:;${files};$<ANGLE-R>")
  set(others "$<GENEX_EVAL:$<REMOVE_DUPLICATES:${known};$<TARGET_PROPERTY:${target},SOURCES>>>")
  set(unlisted "$<FILTER:${others},INCLUDE,[.]${extension_${language}}$>")
  string(
    CONCAT
    problem
    "${target} has narrowed sources, so each of the others needs the list as options of its own. "
    "${unlisted} could not be listed while configuring. Give the target its plain name too, or "
    "move the narrowed sources to an OBJECT library."
  )
  _gpuprobe_fail_when_generating(${target} "$<BOOL:${unlisted}>" "${problem}")
endfunction()

function(_gpuprobe_refuse_old_link_policy target)
  _gpuprobe_has_device_link(has_device_link ${target})
  if(has_device_link)
    string(
      CONCAT
      problem
      "${target} has narrowed sources and a device link, which gets its list only under the policy "
      "CMP0105. Set that to NEW before the target is added."
    )
    _gpuprobe_fail_when_generating(${target} "$<NOT:$<TARGET_POLICY:CMP0105>>" "${problem}")
  endif()
endfunction()

# No expression raises an error in words of our own, but file(GENERATE) prints a CONDITION that is
# neither 0 nor 1.
function(_gpuprobe_fail_when_generating target condition problem)
  string(SHA1 hash "${condition}")
  string(SUBSTRING ${hash} 0 8 hash)
  set(property _GPUPROBE_CHECK_${hash})
  set_property(
    TARGET ${target}
    PROPERTY ${property} "$<IF:${condition},$<1:GPUProbe: ${problem}>,0>"
  )
  file(
    GENERATE OUTPUT
    never
    CONTENT ""
    CONDITION "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},${property}>>"
  )
endfunction()

# The list is gone from the property only now, so commands have read it rightly. An expression is
# read later: those in the targets' compile settings are pointed at a copy.
function(_gpuprobe_keep_lists_readable plans)
  _gpuprobe_distinct(languages "${plans}" language)
  foreach(language IN LISTS languages)
    _gpuprobe_all_targets(targets)
    foreach(target IN LISTS targets)
      if(TARGET ${target})
        _gpuprobe_redirect_list_readers(${target} ${language}_ARCHITECTURES)
      endif()
    endforeach()
  endforeach()
endfunction()

function(_gpuprobe_redirect_list_readers target name)
  set(read "(\\$<TARGET_PROPERTY:([^$<>,]+,)?)${name}>")
  set(copy "\\1_GPUPROBE_${name}>")
  foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_OPTIONS)
    foreach(each IN ITEMS ${property} INTERFACE_${property})
      _gpuprobe_property(value TARGET ${target} PROPERTY ${each})
      if(value MATCHES "${read}")
        string(REGEX REPLACE "${read}" "$<IF:$<BOOL:${copy}>,${copy},\\0>" value "${value}")
        set_property(TARGET ${target} PROPERTY ${each} "${value}")
      endif()
    endforeach()
  endforeach()
endfunction()
