# Does the link that CMake would run accept a flag? <step> is LINK or DEVICE_LINK.

# Needs: checks/flags compilers/commands compilers/diagnose compilers/environment compilers/headers
#        compilers/linkers compilers/logs compilers/nvcc context/command context/trial store/store
#        store/watch

_gpuprobe_declare_record(link status reason watch)

function(_gpuprobe_judge_link_flags context architectures flags step)
  _gpuprobe_fields(${context} toolchain adapter facts)
  _gpuprobe_fields(adapter-${adapter} builds_targets device_links)
  if(NOT builds_targets)
    _gpuprobe_fail("${toolchain} links nothing. Leave ${step} out, or ask its language.")
  endif()
  _gpuprobe_link_with(baseline ${context} "${architectures}" "" ${step})
  _gpuprobe_fields(${baseline} status reason)
  if(NOT status STREQUAL "yes")
    _gpuprobe_diagnose(problem ${toolchain} ${facts} "${reason}" "")
    _gpuprobe_fail("${problem}")
  endif()
  set(usual "${reason}")
  foreach(flag IN LISTS flags)
    if(step STREQUAL "DEVICE_LINK" AND NOT (device_links AND toolchain STREQUAL "CUDA"))
      _gpuprobe_set(${flag} refusal "CMake passes device link options to nvcc only")
      continue()
    endif()
    _gpuprobe_fields(${flag} words)
    _gpuprobe_anchor_link_inputs(words "${words}")
    _gpuprobe_link_with(answer ${context} "${architectures}" "${words}" ${step})
    _gpuprobe_fields(${answer} status reason)
    _gpuprobe_refusal_in(refusal ${status} "${reason}" "${usual}")
    _gpuprobe_record(${flag} refusal)
  endforeach()
endfunction()

# <out> is a record with `status` and `reason`.
function(
  _gpuprobe_link_with
  out
  context
  architectures
  words
  step
)
  _gpuprobe_fields(${context} language)
  set(item "")
  if(NOT words STREQUAL "")
    _gpuprobe_flag_item(item "${words}" ${language} ${step})
  endif()
  _gpuprobe_id(link link "${context} ${architectures} ${item} ${step}")
  set(${out} ${link} PARENT_SCOPE)
  _gpuprobe_recall(found ${link} status reason)
  if(found)
    return()
  endif()
  _gpuprobe_link_trial(exit log ${context} "${architectures}" "${item}" "${words}" ${step})
  _gpuprobe_shows_trouble(trouble "${log}")
  set(status no)
  _gpuprobe_link_errors(reason "${log}")
  if(exit EQUAL 0)
    set(status yes)
    _gpuprobe_complaints(complaints "${log}")
    _gpuprobe_unlines(reason "${complaints}")
  elseif(trouble)
    _gpuprobe_indent(reason "${reason}")
    _gpuprobe_fail("The link did not finish, so there is no answer. Remove the cause:\n${reason}")
  endif()
  _gpuprobe_record(${link} status reason)
  # What is missing or broken may be installed tomorrow, and no list of files would show it.
  _gpuprobe_link_lacks_file(lacks_file "${reason}")
  if(status STREQUAL "yes" OR NOT (item STREQUAL "" OR lacks_file))
    _gpuprobe_linker_files(files ${language} "${words}")
    _gpuprobe_watch(watch "${files}")
    _gpuprobe_remember(${link} ${watch} status reason)
  endif()
endfunction()

function(
  _gpuprobe_link_trial
  out_exit
  out_log
  context
  architectures
  item
  words
  step
)
  _gpuprobe_fields(${context} adapter options)
  _gpuprobe_quote(item "${item}")
  set(setup "add_link_options(${item})\n")
  if(step STREQUAL "DEVICE_LINK")
    string(APPEND setup "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\n")
    # nvlink ignores -dlto, with a warning, unless some object was compiled for it.
    _gpuprobe_options_with(lto ${adapter} "${words}" lto)
    if(NOT lto STREQUAL "")
      cmake_language(CALL _gpuprobe_${adapter}_lto_flags lto "${architectures}")
      list(APPEND options ${lto})
    endif()
  else()
    # The host linker does not look inside the images.
    list(GET architectures 0 architectures)
    # A header that is forced into every compile may need the runtime's.
    _gpuprobe_compile_command(command ${context} "")
    _gpuprobe_environment_words(more)
    _gpuprobe_options_with(forced ${adapter} "${command};${more}" pre_include)
    _gpuprobe_fields(adapter-${adapter} headerless_flags)
    if(forced STREQUAL "")
      list(APPEND options ${headerless_flags})
    endif()
  endif()
  _gpuprobe_scratch_directory(directory)
  # On Windows, CMake's wrapper otherwise swallows the warnings of a link that succeeds.
  _gpuprobe_override_environment(VERBOSE 1)
  _gpuprobe_trial(exit log ${context} "#include <stddef.h>\nint main() { return 0; }\n" "${architectures}"
                  LINK COPY_FILE "${directory}/program" OPTIONS "${options}" SETUP "${setup}"
  )
  file(REMOVE_RECURSE "${directory}")
  set(${out_exit} ${exit} PARENT_SCOPE)
  set(${out_log} "${log}" PARENT_SCOPE)
endfunction()

# The linkers that the link could call, and the files that <words> name or look for.
function(_gpuprobe_linker_files out language words)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  _gpuprobe_places(files "ld;ld.gold;ld.lld;ld.mold" "${path}")
  _gpuprobe_split_command(link "${CMAKE_EXE_LINKER_FLAGS}")
  string(REPLACE LINKER: -Wl, words "${words}")
  _gpuprobe_files_of_link(libraries ${language} "${link};${words}")
  string(REGEX MATCHALL "([A-Za-z]:)?/[^,;]+" named "${words}")
  _gpuprobe_reveal(named "${named}")
  list(APPEND files ${libraries} ${named} ${CMAKE_LINKER})
  set(${out} "${files}" PARENT_SCOPE)
endfunction()
