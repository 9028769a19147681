# A trial project cannot see the project's targets, so it gets a *mirror* of each that it could
# reach: an imported target with the same name and properties, expressions and all. The code calls
# the functions of context/scripts/trial_setup.cmake.in.

# Needs: compilers/flags

function(
  _gpuprobe_mirror_target
  out_code
  out_links
  out_text
  name
  properties
)
  _gpuprobe_property(type TARGET ${name} PROPERTY TYPE)
  string(REGEX MATCH INTERFACE_LINK_OPTIONS is_for_link "${properties}")
  _gpuprobe_file_of_mirror(file ${name} "${is_for_link}")
  set(code "mirror(${name} ${type} ${file})\n")
  _gpuprobe_property(imported TARGET ${name} PROPERTY IMPORTED)
  if(imported)
    _gpuprobe_with_configuration(mapping "MAP_IMPORTED_CONFIG_$<UPPER_CASE:$<CONFIG>>")
    list(APPEND properties ${mapping})
  endif()
  set(links "")
  set(text "")
  # What a target is itself compiled with comes in part from what it links.
  if(properties MATCHES "(^|;)(INCLUDE_DIRECTORIES|COMPILE_(DEFINITIONS|OPTIONS|FEATURES))(;|$)")
    list(APPEND properties LINK_LIBRARIES)
  endif()
  foreach(property IN LISTS properties)
    _gpuprobe_final_property(value ${name} ${property})
    if(value STREQUAL "")
      continue()
    elseif(property MATCHES "LINK_LIBRARIES")
      string(REGEX REPLACE "::@(\\([^)]*\\))?" "" value "${value}")
      if(NOT is_for_link)
        string(REGEX REPLACE "\\$<LINK_ONLY:[^$<>]*>" "" value "${value}")
      endif()
      list(REMOVE_ITEM value "")
      list(APPEND links ${value})
    endif()
    if(value MATCHES "\\$<" OR NOT property MATCHES "^INTERFACE_(.*INCLUDE_|COMPILE_|LINK_)")
      list(APPEND text "${value}")
    endif()
    _gpuprobe_for_mirror(value "${value}")
    _gpuprobe_names_for_mirror(mirrored ",${property}>")
    string(REGEX REPLACE "[,>]" "" mirrored ${mirrored})
    string(APPEND code "mirror_property(${name} ${mirrored} ${value})\n")
  endforeach()
  set(${out_code} "${code}" PARENT_SCOPE)
  set(${out_links} "${links}" PARENT_SCOPE)
  set(${out_text} "${text}" PARENT_SCOPE)
endfunction()

# As an argument. Where a target will be built is not known yet, so that path holds a mark.
function(_gpuprobe_file_of_mirror out target must_exist)
  _gpuprobe_unseen_mark(mark ${target})
  set(file /${mark}/${mark})
  _gpuprobe_property(imported TARGET ${target} PROPERTY IMPORTED)
  _gpuprobe_property(type TARGET ${target} PROPERTY TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(file "")
  elseif(imported AND NOT type STREQUAL "OBJECT_LIBRARY")
    _gpuprobe_with_configuration(property "LOCATION_$<CONFIG>")
    _gpuprobe_property(location TARGET ${target} PROPERTY ${property})
    if(location AND (EXISTS "${location}" OR NOT must_exist))
      set(file "${location}")
    endif()
  endif()
  _gpuprobe_quote(file "${file}")
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_unseen_mark out name)
  string(HEX "${name}" hex)
  set(${out} GPUPROBE_UNSEEN_${hex}_ PARENT_SCOPE)
endfunction()

# With what CMake adds to <property> only when it generates the build system.
function(_gpuprobe_final_property out target property)
  _gpuprobe_property(value TARGET ${target} PROPERTY ${property})
  if(property STREQUAL "INTERFACE_INCLUDE_DIRECTORIES")
    _gpuprobe_property(type TARGET ${target} PROPERTY TYPE)
    _gpuprobe_property(imported TARGET ${target} PROPERTY IMPORTED)
    _gpuprobe_property(binary TARGET ${target} PROPERTY BINARY_DIR)
    _gpuprobe_property(source TARGET ${target} PROPERTY SOURCE_DIR)
    set(switch CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE)
    get_directory_property(adds_own DIRECTORY "${binary}" DEFINITION ${switch})
    if(adds_own AND NOT imported AND type MATCHES "STATIC|SHARED|MODULE|INTERFACE")
      list(APPEND value "${binary}" "${source}")
    endif()
  elseif(property STREQUAL "INTERFACE_LINK_OPTIONS")
    # A probe is linked without the sources that a library passes on, so they leave a mark.
    _gpuprobe_property(sources TARGET ${target} PROPERTY INTERFACE_SOURCES)
    _gpuprobe_header_extension(extension)
    list(FILTER sources EXCLUDE REGEX "${extension}>*$")
    if(NOT sources STREQUAL "")
      _gpuprobe_unseen_mark(mark ${target})
      list(APPEND value -L/${mark})
    endif()
  elseif(property STREQUAL "INTERFACE_LINK_LIBRARIES" AND value STREQUAL "")
    # As old packages say it.
    _gpuprobe_property(suffixes TARGET ${target} PROPERTY IMPORTED_CONFIGURATIONS)
    _gpuprobe_with_configuration(own "$<UPPER_CASE:$<CONFIG>>")
    list(PREPEND suffixes ${own})
    list(TRANSFORM suffixes PREPEND _)
    foreach(suffix IN LISTS suffixes ITEMS "")
      if(value STREQUAL "")
        _gpuprobe_property(value TARGET ${target} PROPERTY IMPORTED_LINK_INTERFACE_LIBRARIES${suffix})
      endif()
    endforeach()
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# <value> as an argument in the trial, whose own target has no list of architectures, and whose
# mirrors have one file each.
function(_gpuprobe_for_mirror out value)
  string(REGEX REPLACE "<TARGET_(SONAME|PDB)_FILE" "<TARGET_FILE" value "${value}")
  string(
    REGEX REPLACE
    "<TARGET_RUNTIME_DLL(S|_DIRS):([^$<>]*)>"
    "<$<PLATFORM_ID:Windows>:$<TARGET_FILE:\\2>>"
    value
    "${value}"
  )
  if(value MATCHES "TARGET_PROPERTY")
    _gpuprobe_names_for_mirror(value "${value}")
    foreach(name IN ITEMS CUDA_ARCHITECTURES HIP_ARCHITECTURES)
      string(REPLACE "$<TARGET_PROPERTY:${name}>" "$<1:${CMAKE_${name}}>" value "${value}")
    endforeach()
  endif()
  _gpuprobe_quote(value "${value}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# A mirror has values of its own for some properties, so the target's go by another name.
function(_gpuprobe_names_for_mirror out text)
  set(fixed "NAME|TYPE|SOURCE_DIR|BINARY_DIR|SOURCES|IMPORTED|IMPORTED_GLOBAL|EXPORT_NAME")
  string(REGEX REPLACE ",(${fixed})>" ",MIRRORED_\\1>" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# For finding the names that depend on the configuration, such as DIRECTORIES_$<CONFIG>.
function(_gpuprobe_with_configuration out text)
  _gpuprobe_configuration(configuration)
  string(TOUPPER "${configuration}" upper_case)
  string(REPLACE "$<UPPER_CASE:$<CONFIG>>" "${upper_case}" text "${text}")
  string(REPLACE "$<CONFIG>" "${configuration}" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
