# Reading a project's flags.

# Needs: compilers/commands

# CMAKE_<language>_FLAGS or, before enable_language(), what it will become.
function(_gpuprobe_language_flags out language)
  set(flags "${CMAKE_${language}_FLAGS}")
  if(NOT DEFINED CMAKE_${language}_FLAGS)
    set(flags "$ENV{${language}FLAGS} ${CMAKE_${language}_FLAGS_INIT}")
  endif()
  string(STRIP "${flags}" flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The language's flags and the configuration's.
function(_gpuprobe_project_flags out language)
  _gpuprobe_language_flags(flags ${language})
  _gpuprobe_configuration(configuration)
  string(TOUPPER "${configuration}" configuration)
  string(STRIP "${flags} ${CMAKE_${language}_FLAGS_${configuration}}" flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Under a multi-config generator, one configuration has to stand for all.
function(_gpuprobe_configuration out)
  _gpuprobe_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(candidates "${CMAKE_BUILD_TYPE}")
  if(is_multi_config)
    set(candidates "")
    list(
      APPEND
      candidates
      ${CMAKE_TRY_COMPILE_CONFIGURATION}
      ${CMAKE_DEFAULT_BUILD_TYPE}
      ${CMAKE_CONFIGURATION_TYPES}
    )
  endif()
  _gpuprobe_first(configuration "${candidates}")
  set(${out} "${configuration}" PARENT_SCOPE)
endfunction()

# These three are needed before the compiler is known; see _gpuprobe_options_for_key().
function(_gpuprobe_architecture_flags_in out command_line)
  _gpuprobe_split_command(words "${command_line}")
  _gpuprobe_options_with(words nvcc "${words}" architecture)
  list(JOIN words " " flags)
  _gpuprobe_reveal(flags "${flags}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_without_architecture_flags out command_line)
  _gpuprobe_split_command(words "${command_line}")
  _gpuprobe_without_options(rest nvcc "${words}" architecture)
  _gpuprobe_rewrite_command(flags "${command_line}" "${rest}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# CMake's compiler test links without a device link, which relocatable code needs.
function(_gpuprobe_flags_for_cmakes_test out command_line)
  _gpuprobe_probe_flags(command_line nvcc "${command_line}")
  _gpuprobe_split_command(words "${command_line}")
  _gpuprobe_without_options(rest nvcc "${words}" relocatable)
  _gpuprobe_rewrite_command(flags "${command_line}" "${rest}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# _gpuprobe_probe_words() for a variable such as CMAKE_CUDA_FLAGS.
function(_gpuprobe_probe_flags out adapter command_line)
  _gpuprobe_split_command(words "${command_line}")
  _gpuprobe_probe_words(rest ${adapter} "${words}")
  # CMake 3.25 would take a lone -L for itself on its way to the capturing launcher.
  string(REGEX REPLACE "(^|;)-L;" "\\1-L" rest "${rest}")
  _gpuprobe_rewrite_command(flags "${command_line}" "${rest}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The flags with one of <roles> in the items of a property such as COMPILE_OPTIONS, under any
# condition.
function(_gpuprobe_flags_in_items out items roles)
  set(flags "")
  if(NOT items STREQUAL "")
    _gpuprobe_pieces_of_expressions(pieces "${items}")
    string(REGEX REPLACE ";|SHELL:" " " command_line "${pieces}")
    _gpuprobe_split_command(words "${command_line}")
    _gpuprobe_options_with(words nvcc "${words}" ${roles})
    list(JOIN words " " flags)
    _gpuprobe_reveal(flags "${flags}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Each of <variables>, and its forms for all configurations that the build tree has.
function(_gpuprobe_with_configurations out variables)
  _gpuprobe_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(configurations ${CMAKE_BUILD_TYPE})
  if(is_multi_config)
    set(configurations ${CMAKE_CONFIGURATION_TYPES})
  endif()
  string(TOUPPER "${configurations}" configurations)
  set(all "")
  foreach(variable IN LISTS variables)
    list(TRANSFORM configurations PREPEND ${variable}_ OUTPUT_VARIABLE forms)
    list(APPEND all ${variable} ${forms})
  endforeach()
  set(${out} "${all}" PARENT_SCOPE)
endfunction()
