# The libraries that a target could link, directly or not, under any condition. `behind-<library>` has
# that library and those behind it:
#
#   all        every one
#   givers     those that could pass on sources, objects or flags that bear on the images
#   separable  those with relocatable CUDA code
#
# At the end of the configure step the links are final, so each library is read once, and a long chain
# of targets does not take quadratic time.

# Needs: build/inputs compilers/flags probe/mirror probe/reach

_gpuprobe_declare_record(behind all givers separable)

function(_gpuprobe_linked_by out target field)
  _gpuprobe_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
  _gpuprobe_names_in_expressions(names "${links}")
  _gpuprobe_follow_links(unread "${names}")
  set(${out} "${${field}}" PARENT_SCOPE)
  _gpuprobe_get(links_are_final end is_running)
  if(links_are_final)
    list(REVERSE unread)
    foreach(library IN LISTS unread)
      _gpuprobe_follow_links(_ ${library})
      _gpuprobe_record(behind-${library} all givers separable)
    endforeach()
  endif()
endfunction()

# Sets the three fields as variables. <out_unread> gets the libraries that have no record yet.
function(_gpuprobe_follow_links out_unread queue)
  set(unread "")
  set(seen "")
  foreach(field IN ITEMS all givers separable)
    set(found_${field} "")
  endforeach()
  while(NOT queue STREQUAL "")
    list(POP_FRONT queue name)
    list(APPEND seen "${name}")
    if(TARGET "${name}")
      _gpuprobe_fields(behind-${name} all givers separable)
      if(all STREQUAL "")
        _gpuprobe_read_library(behind ${name})
        list(APPEND queue ${behind})
        list(APPEND unread ${name})
      endif()
      foreach(field IN ITEMS all givers separable)
        list(APPEND found_${field} ${${field}})
      endforeach()
      list(REMOVE_ITEM queue ${seen})
    endif()
  endwhile()
  foreach(field IN ITEMS all givers separable)
    list(REMOVE_DUPLICATES found_${field})
    set(${field} "${found_${field}}" PARENT_SCOPE)
  endforeach()
  set(${out_unread} "${unread}" PARENT_SCOPE)
endfunction()

# Sets the three fields as variables, for <library> alone. <out_behind> gets the names that it links.
function(_gpuprobe_read_library out_behind library)
  _gpuprobe_mirror_target(_ links _ ${library} "INTERFACE_LINK_LIBRARIES;INTERFACE_LINK_LIBRARIES_DIRECT")
  _gpuprobe_names_in_expressions(behind "${links}")
  _gpuprobe_object_libraries_among(objects "${behind}")
  _gpuprobe_property(sources TARGET ${library} PROPERTY INTERFACE_SOURCES)
  _gpuprobe_header_extension(extension)
  list(FILTER sources EXCLUDE REGEX "${extension}>*$")
  _gpuprobe_property(options TARGET ${library} PROPERTY INTERFACE_COMPILE_OPTIONS)
  _gpuprobe_flags_in_items(flags "${options}" "architecture|relocatable")
  _gpuprobe_takes_items_from_property(is_indirect "${options};${links}")
  _gpuprobe_property(is_separable TARGET ${library} PROPERTY CUDA_SEPARABLE_COMPILATION)
  set(all ${library} PARENT_SCOPE)
  if(NOT "${objects}${sources}${flags}${is_indirect}" STREQUAL "")
    set(givers ${library} PARENT_SCOPE)
  endif()
  if(is_separable)
    set(separable ${library} PARENT_SCOPE)
  endif()
  set(${out_behind} "${behind}" PARENT_SCOPE)
endfunction()
