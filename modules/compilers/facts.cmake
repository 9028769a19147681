# What the compiler of a language says about itself, with the flags as they stand. It needs no
# enable_language(). The record has:
#
#   adapter, compiler, command     `command` is the words that compile GPU source
#   version                        the toolkit's
#   own_version                    its major and minor, even where another's headers come first
#   host_compiler, host_id, host_version
#   default_architecture
#   candidates                     the architectures that it lists
#   omits_ptx                      the flags that CMake writes for an entry give no PTX
#   tools                          the programs and device libraries that it calls on
#   system_directories             where it looks for headers
#   script_environment             if scripts are among the tools: a hash of the environment, and their words
#   link_file                      if the compiler is a library, what a program links to call it
#   identity                       changes when any program of the toolchain does
#   problem                        why it does not work, or empty

# Needs: compilers/clang compilers/commands compilers/diagnose compilers/environment compilers/flags
#        compilers/headers compilers/invoke compilers/logs compilers/nvcc compilers/toolkits
#        compilers/wrappers store/store store/watch

_gpuprobe_declare_record(facts adapter compiler command version own_version host_compiler host_id
                         host_version default_architecture candidates omits_ptx tools
                         system_directories script_environment identity problem link_file watch
)

function(_gpuprobe_compiler_facts out language)
  set(compiler "${CMAKE_${language}_COMPILER}")
  _gpuprobe_project_flags(flags ${language})
  _gpuprobe_split_command(flags "${flags}")
  _gpuprobe_compiler_environment(environment)
  _gpuprobe_facts_key(facts ${language} "${flags}" "${environment}")
  set(${out} ${facts} PARENT_SCOPE)
  _gpuprobe_fields(${facts} identity)
  if(NOT identity STREQUAL "")
    return()
  endif()
  _gpuprobe_declared_fields(stored facts)
  list(REMOVE_ITEM stored problem link_file watch)
  _gpuprobe_recall(found ${facts} ${stored})
  if(found)
    _gpuprobe_scripts_see_same_environment(found ${facts})
  endif()
  if(NOT found)
    _gpuprobe_show_progress("looking at the ${language} compiler")
    _gpuprobe_record(${facts} compiler)
    _gpuprobe_inspect_compiler(missing ${facts} ${language} "${flags}")
    _gpuprobe_fields(${facts} problem tools)
    if(problem STREQUAL "")
      _gpuprobe_identify_tools(watch ${facts} "${compiler};${tools}" "${environment}")
      _gpuprobe_watch(appearing "${missing}")
      _gpuprobe_remember(${facts} "${watch};${appearing}" ${stored})
    endif()
  endif()
endfunction()

function(_gpuprobe_facts_key out language flags environment)
  set(compiler "${CMAKE_${language}_COMPILER}")
  get_filename_component(real_compiler "${compiler}" REALPATH)
  _gpuprobe_options_for_key(options "${flags}")
  set(inputs "${language} ${compiler} ${real_compiler} ${options} ${environment} $ENV{PATH}")
  set(prefix CMAKE_${language}_COMPILER)
  string(APPEND inputs " ${${prefix}_ARG1} ${${prefix}_TARGET} ")
  # enable_language() sets it for nvcc too, which is not told it and need not be asked again.
  if(NOT ${prefix}_ID STREQUAL "NVIDIA")
    string(APPEND inputs "${${prefix}_LIBRARY_ROOT}")
  endif()
  _gpuprobe_cmakes_host_compiler(host _ ${language})
  string(REGEX MATCH "Visual Studio" is_visual_studio "${CMAKE_GENERATOR}")
  _gpuprobe_declared_fields(fields facts)
  _gpuprobe_key(key facts "${fields} ${inputs} ${host} ${CUDAToolkit_ROOT} ${CMAKE_SYSROOT} ${is_visual_studio}")
  set(${out} ${key} PARENT_SCOPE)
endfunction()

# <out_missing> gets the folders of its search path that do not exist yet.
function(_gpuprobe_inspect_compiler out_missing facts language flags)
  set(${out_missing} "" PARENT_SCOPE)
  _gpuprobe_fields(${facts} compiler)
  _gpuprobe_choose_adapter(adapter problem ${language} "${compiler}")
  if(adapter STREQUAL "")
    _gpuprobe_record(${facts} problem)
    return()
  endif()
  _gpuprobe_protect(command "${compiler}")
  _gpuprobe_split_command(arguments "${CMAKE_${language}_COMPILER_ARG1}")
  _gpuprobe_fields(adapter-${adapter} family language_flags)
  cmake_language(CALL _gpuprobe_${adapter}_toolchain_flags toolchain_flags ${language})
  # In CMake's order, since the last of two values counts.
  _gpuprobe_probe_words(flags ${adapter} "${arguments};${toolchain_flags};${flags}")
  list(APPEND command ${flags} ${language_flags})
  _gpuprobe_record(${facts} adapter command)
  # A copy, since nvcc cannot take every character in the path of a source file.
  _gpuprobe_get(root self root)
  _gpuprobe_scratch_directory(directory)
  file(MAKE_DIRECTORY "${directory}")
  file(COPY_FILE "${root}/probes/identity.cu" "${directory}/identity.cu")
  cmake_language(
    CALL _gpuprobe_${family}_inspect exit log ${facts} "${command};-w" "${directory}"
  )
  if(exit STREQUAL "0")
    _gpuprobe_read_identity(${facts} "${directory}/identity.ii")
    _gpuprobe_missing_search_path(missing "${log}")
    set(${out_missing} "${missing}" PARENT_SCOPE)
  else()
    _gpuprobe_join_command(command_line "${command};-E;${root}/probes/identity.cu")
    _gpuprobe_diagnose(problem ${language} ${facts} "${log}" "${command_line}")
    _gpuprobe_record(${facts} problem)
  endif()
  file(REMOVE_RECURSE "${directory}")
endfunction()

function(_gpuprobe_choose_adapter out_adapter out_problem language compiler)
  _gpuprobe_protect(word "${compiler}")
  _gpuprobe_start_compiler(_ log "${word};--version" "")
  set(adapter "")
  set(problem "")
  if(log MATCHES "Cuda compiler driver")
    set(adapter nvcc)
  elseif(log MATCHES "clang version")
    string(TOLOWER clang_${language} adapter)
  else()
    _gpuprobe_excerpt(log "${log}")
    _gpuprobe_indent(log "${log}")
    string(
      CONCAT
      problem
      "${compiler} does not answer as nvcc or clang does. Set CMAKE_${language}_COMPILER to a "
      "working one. Asked for --version, it said:\n${log}"
    )
  endif()
  set(${out_adapter} "${adapter}" PARENT_SCOPE)
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_read_identity facts file)
  file(STRINGS "${file}" lines REGEX "^int gpuprobe_")
  string(REPLACE ", " "." lines "${lines}")
  string(REGEX MATCH "gpuprobe_host_([A-Za-z]+)[^{]*{([0-9.]*)" _ "${lines}")
  set(host_id "${CMAKE_MATCH_1}")
  set(host_version "${CMAKE_MATCH_2}")
  if(host_id STREQUAL "MSVC")
    string(REGEX REPLACE "^(..)(..)(.+)$" "\\1.\\2.\\3" host_version "${host_version}")
  endif()
  string(REGEX MATCH "gpuprobe_toolkit(_encoded)?[^{]*{([0-9.]*)" _ "${lines}")
  set(version "${CMAKE_MATCH_2}")
  if(CMAKE_MATCH_1)
    _gpuprobe_decode_cuda_version(version ${version})
  endif()
  _gpuprobe_record(${facts} version host_id host_version)
endfunction()

function(_gpuprobe_identify_tools out_watch facts tools environment)
  _gpuprobe_scripts_behind(scripts "${tools}")
  list(APPEND tools ${scripts})
  list(REMOVE_DUPLICATES tools)
  _gpuprobe_fields(${facts} system_directories)
  _gpuprobe_note_scripts(read_by_scripts ${facts} "${scripts}")
  set(identity "${environment} ${read_by_scripts} ${tools} ${system_directories}")
  foreach(tool IN LISTS tools)
    get_filename_component(real "${tool}" REALPATH)
    string(APPEND identity " ${real}")
  endforeach()
  _gpuprobe_state_of_files(state "${tools}")
  string(SHA1 identity "${identity} ${state}")
  _gpuprobe_record(${facts} identity)
  # Another host compiler of the same name can appear earlier on the PATH.
  _gpuprobe_fields(${facts} host_compiler)
  cmake_path(GET host_compiler FILENAME name)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  _gpuprobe_places(rivals "${name}" "${path}")
  _gpuprobe_watch(watch "${tools};${rivals}")
  set(${out_watch} ${watch} PARENT_SCOPE)
endfunction()

# "nvcc 13.0.88 (/usr/local/cuda/bin/nvcc)"
function(_gpuprobe_describe_compiler out facts)
  _gpuprobe_fields(${facts} adapter compiler version host_version)
  _gpuprobe_fields(adapter-${adapter} family)
  set(name "${family} ${version}")
  if(adapter MATCHES "^clang_(.*)" AND NOT version STREQUAL "")
    string(TOUPPER ${CMAKE_MATCH_1} toolkit)
    set(name "clang ${host_version} with ${toolkit} ${version}")
  endif()
  string(STRIP "${name}" name)
  set(${out} "${name} (${compiler})" PARENT_SCOPE)
endfunction()

# The version that CMake knows the compiler by: for clang, its own and not the toolkit's.
function(_gpuprobe_cmakes_version out facts)
  _gpuprobe_fields(${facts} adapter version host_version)
  if(NOT adapter STREQUAL "nvcc")
    set(version "${host_version}")
  endif()
  set(${out} "${version}" PARENT_SCOPE)
endfunction()

# nvcc or clang, or nothing if the compiler is neither.
function(_gpuprobe_compiler_family out language)
  set(family nvcc)
  if(NOT CMAKE_GENERATOR MATCHES "Visual Studio")
    _gpuprobe_compiler_facts(facts ${language})
    _gpuprobe_fields(${facts} adapter)
    _gpuprobe_fields(adapter-${adapter} family)
  endif()
  set(${out} "${family}" PARENT_SCOPE)
endfunction()
