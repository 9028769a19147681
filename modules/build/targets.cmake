# Reading the project's targets.

# <out> is the target behind <name>, whose type must match <types>.
function(_gpuprobe_require_target out name command types)
  if(NOT TARGET "${name}")
    _gpuprobe_fail(
      "${command}: there is no target '${name}'. Call add_library or add_executable first."
    )
  endif()
  get_property(target TARGET ${name} PROPERTY NAME)
  get_property(type TARGET ${name} PROPERTY TYPE)
  get_property(imported TARGET ${name} PROPERTY IMPORTED)
  if(imported OR NOT type MATCHES "${types}")
    _gpuprobe_fail(
      "${command} cannot use '${name}' (${type}). Name a target that this project builds."
    )
  endif()
  set(${out} ${target} PARENT_SCOPE)
endfunction()

function(_gpuprobe_enabled_languages out)
  set(enabled "")
  foreach(language IN ITEMS CUDA HIP)
    _gpuprobe_optional_selection(selection ${language})
    if(NOT selection STREQUAL "")
      list(APPEND enabled ${language})
    endif()
  endforeach()
  set(${out} "${enabled}" PARENT_SCOPE)
endfunction()

# CUDA, HIP, or whatever else the source's LANGUAGE says.
function(_gpuprobe_language_of_source out target source)
  get_property(language SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY LANGUAGE)
  if(NOT language AND source MATCHES "\\.cu$")
    set(language CUDA)
  elseif(NOT language AND source MATCHES "\\.hip$")
    set(language HIP)
  endif()
  set(${out} "${language}" PARENT_SCOPE)
endfunction()

# The target's SOURCES, with the plain paths among them made absolute.
function(_gpuprobe_sources_of out target)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  get_property(source_directory TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(binary_directory TARGET ${target} PROPERTY BINARY_DIR)
  set(paths "")
  foreach(source IN LISTS sources)
    if(source MATCHES "\\$<|>$")
    elseif(EXISTS "${source_directory}/${source}")
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${source_directory}" NORMALIZE)
    else()
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${binary_directory}" NORMALIZE)
    endif()
    list(APPEND paths "${source}")
  endforeach()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# Sets `entries` to the list that <target> is built for, and `in_flags` if its flags carry that.
function(_gpuprobe_architectures_of target selection context)
  _gpuprobe_fields(${context} language)
  _gpuprobe_context_vendor(vendor ${context})
  get_property(text TARGET ${target} PROPERTY ${language}_ARCHITECTURES)
  _gpuprobe_is_off(in_flags "${text}")
  if(in_flags)
    get_property(directory TARGET ${target} PROPERTY BINARY_DIR)
    get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_${language}_FLAGS)
    _gpuprobe_architecture_flags_in(text "${flags}")
  endif()
  _gpuprobe_get(entries ${selection} architectures)
  if(NOT "${text}" STREQUAL "" AND NOT text STREQUAL entries)
    _gpuprobe_parse_architectures(${vendor} "${text}" "${language}_ARCHITECTURES of ${target}")
    _gpuprobe_expand_keywords(expanded ${context} "${keywords}" "" "")
    _gpuprobe_normalize(entries "${named};${implied};${expanded}")
  endif()
  return(PROPAGATE entries in_flags)
endfunction()

# <directory> and all below it, as binary directories.
function(_gpuprobe_directories_below out directory)
  get_property(directories DIRECTORY "${directory}" PROPERTY BINARY_DIR)
  get_property(children DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _gpuprobe_directories_below(below "${child}")
    list(APPEND directories ${below})
  endforeach()
  set(${out} "${directories}" PARENT_SCOPE)
endfunction()

# As target_link_libraries(PRIVATE), which cannot be mixed with a project's plain signature.
function(_gpuprobe_link_privately target libraries)
  get_property(type TARGET ${target} PROPERTY TYPE)
  foreach(library IN LISTS libraries)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
    if(type MATCHES "STATIC|OBJECT")
      set_property(
        TARGET ${target}
        APPEND
        PROPERTY INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:${library}>"
      )
    endif()
  endforeach()
endfunction()
