# Where a directory's list of architectures comes from. A *source* has the list's `text`, its
# `origin` in words, and its `chooser`:
#
#   user      a setting or FROM, whose entries must all be built
#   flags     the same, in the language's flags
#   project   DEFAULT, an enclosing list, or native
#   compiler  the compiler's own default

# Needs: compilers/facts compilers/names compilers/origins selection/defaults

_gpuprobe_declare_record(source text origin chooser)

# Nothing if <text> holds only separators.
function(_gpuprobe_make_source out origin text chooser)
  set(source "")
  if(text MATCHES "[^ \t\r\n;,\"']")
    _gpuprobe_id(source source "${origin} ${text} ${chooser}")
    _gpuprobe_record(${source} origin text chooser)
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

# <out_source> is the first source that is set for the <call> of gpuprobe_enable(), and
# <out_overridden> the others that are.
function(_gpuprobe_choose_source out_source out_overridden call)
  _gpuprobe_fields(${call} toolchain from default ignored)
  _gpuprobe_language_of(language ${toolchain})
  set(from_keyword FROM)
  set(default_keyword DEFAULT)
  if(_GPUPROBE_COMMAND_LINE)
    set(from_keyword --archs)
    set(default_keyword --default)
  endif()
  _gpuprobe_make_source(sources ${from_keyword} "${from}" user)
  _gpuprobe_inherited_source(settings ${language})
  if(settings STREQUAL "" OR "CMAKE_${language}_ARCHITECTURES" IN_LIST ignored)
    _gpuprobe_source_in_flags(settings ${language} ${call})
    _gpuprobe_sources_in_variables(more ${language} "${ignored}")
    list(APPEND settings ${more})
  endif()
  _gpuprobe_make_source(projects ${default_keyword} "${default}" project)
  # OFF with nothing in the flags leaves the choice to the compiler, as the command line does.
  _gpuprobe_fields(${call} is_off)
  if(_GPUPROBE_COMMAND_LINE OR is_off)
    _gpuprobe_make_source(last_resort "the compiler's default" default compiler)
  else()
    _gpuprobe_make_source(last_resort "the default, native" native project)
  endif()
  list(APPEND sources ${settings} ${projects} ${last_resort})
  list(POP_FRONT sources source)
  list(REMOVE_ITEM sources ${last_resort})
  set(${out_source} ${source} PARENT_SCOPE)
  set(${out_overridden} "${sources}" PARENT_SCOPE)
endfunction()

# Must the flags keep carrying the list of <call>?
function(_gpuprobe_list_stays_in_flags out call)
  _gpuprobe_fields(${call} toolchain adopt_flags source overridden)
  _gpuprobe_language_of(language ${toolchain})
  _gpuprobe_fields(${call} is_off)
  _gpuprobe_fields(${source} chooser)
  _gpuprobe_collect(others "${overridden}" chooser)
  set(${out} FALSE PARENT_SCOPE)
  if(NOT is_off OR adopt_flags)
  elseif(chooser MATCHES "flags|compiler")
    set(${out} TRUE PARENT_SCOPE)
  elseif("flags" IN_LIST others AND toolchain STREQUAL language)
    _gpuprobe_fail(
      "FROM names the architectures, and so does CMAKE_${language}_FLAGS, whose flags every source "
      "would get as well. Add ADOPT_FLAGS to take them out."
    )
  endif()
endfunction()

# Nothing unless the variable still holds what an earlier gpuprobe_enable() put there.
function(_gpuprobe_inherited_source out language)
  _gpuprobe_fields("${_GPUPROBE_${language}_SELECTION}" architectures)
  set(source "")
  if(architectures STREQUAL "${CMAKE_${language}_ARCHITECTURES}")
    _gpuprobe_make_source(source "the enclosing ${language} list" "${architectures}" project)
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

# Those that can hold the list of <language>, the strongest first.
function(_gpuprobe_list_variables out_variables out_environment language)
  set(environment_CUDA TORCH_CUDA_ARCH_LIST CUDAARCHS)
  set(environment_HIP GPU_TARGETS AMDGPU_TARGETS PYTORCH_ROCM_ARCH HCC_AMDGPU_TARGET)
  set(${out_variables} CMAKE_${language}_ARCHITECTURES ${environment_${language}} PARENT_SCOPE)
  set(${out_environment} ${environment_${language}} PARENT_SCOPE)
endfunction()

function(_gpuprobe_all_list_variables out)
  _gpuprobe_list_variables(cuda _ CUDA)
  _gpuprobe_list_variables(hip _ HIP)
  set(${out} ${cuda} ${hip} PARENT_SCOPE)
endfunction()

# <text> is IGNORE as people type it. One call may serve both languages.
function(_gpuprobe_list_variables_named out text)
  _gpuprobe_all_list_variables(variables)
  string(TOUPPER "${text}" text)
  string(REGEX MATCHALL "[^ \t\r\n,;\"']+" names "${text}")
  foreach(name IN LISTS names)
    if(NOT name IN_LIST variables)
      _gpuprobe_fail_unknown("variable in IGNORE" "${name}" "${variables}")
    endif()
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_sources_in_variables out language ignored)
  _gpuprobe_list_variables(variables environment ${language})
  set(sources "")
  foreach(name IN LISTS variables)
    _gpuprobe_is_cached_default(is_default ${name})
    _gpuprobe_is_off(is_off "${${name}}")
    if(NOT is_default AND NOT is_off)
      _gpuprobe_source_in_variable(source ${name} ${name} "${${name}}" "${ignored}")
      list(APPEND sources ${source})
    endif()
  endforeach()
  foreach(name IN LISTS environment)
    _gpuprobe_source_in_variable(source ${name} "the environment's ${name}" "$ENV{${name}}" "${ignored}")
    list(APPEND sources ${source})
  endforeach()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

function(
  _gpuprobe_source_in_variable
  out
  name
  origin
  text
  ignored
)
  _gpuprobe_make_source(source "${origin}" "${text}" user)
  if(source AND name IN_LIST ignored)
    _gpuprobe_say("this project ignores ${origin}")
    set(source "")
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_source_in_flags out language call)
  _gpuprobe_origins_of_list(origins ${language} ${call})
  _gpuprobe_describe_origins(names flags "${origins}")
  _gpuprobe_make_source(source "${names}" "${flags}" flags)
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

# The origins whose architecture flags are a list: with ADOPT_FLAGS those that they can be taken out
# of, and otherwise all of them, if CMake adds none.
function(_gpuprobe_origins_of_list out language call)
  _gpuprobe_fields(${call} adopt_flags is_off)
  set(origins "")
  if(adopt_flags)
    _gpuprobe_origins_with(all ${language} "" architecture)
    _gpuprobe_matching(origins "${all}" kind "^flags$")
  elseif(is_off)
    _gpuprobe_compiler_family(family ${language})
    _gpuprobe_origins_with(origins ${language} "${family}" architecture)
  endif()
  set(${out} "${origins}" PARENT_SCOPE)
endfunction()
