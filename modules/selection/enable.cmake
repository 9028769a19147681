# The two halves of gpuprobe_enable(), before and after enable_language(). Between them, the record
# `enabling` holds its arguments, whether CMake's list `is_off`, the results of source.cmake, the
# `facts` of a compiler that has just been tried, and the `problem` if the toolchain does not work.

# Needs: compilers/names probe/usage selection/hiding selection/narrow selection/preflight
#        selection/setup selection/source store/store

_gpuprobe_declare_record(enabling toolchain is_off optional adopt_flags minimum from default fallback
                         ignored narrowing options usage source overridden in_flags facts problem
)
# `missing` has the toolchains that were not found, and `missing-<toolchain>` the problem.
_gpuprobe_declare_record(missing toolchains problem)

# Queues _gpuprobe_language: the language to enable, if any.
function(_gpuprobe_begin_enable)
  _gpuprobe_first(name "${ARGN}")
  list(POP_FRONT ARGN)
  _gpuprobe_parse_enable("${name}" ${ARGN})
  _gpuprobe_fields(enabling toolchain)
  _gpuprobe_language_of(language ${toolchain})
  _gpuprobe_warn_about_result_as_setting(${toolchain})
  _gpuprobe_forget_old_results()
  _gpuprobe_at_end(9 _gpuprobe_enforce_store_limit)
  set(problem "")
  if(NOT CMAKE_${language}_COMPILER_LOADED)
    _gpuprobe_prepare_language(problem ${language})
    _gpuprobe_set_queued_variables()
  endif()
  _gpuprobe_record(enabling problem)
  if(NOT problem STREQUAL "")
    return()
  endif()
  _gpuprobe_choose_source(source overridden enabling)
  _gpuprobe_record(enabling source overridden)
  _gpuprobe_list_stays_in_flags(in_flags enabling)
  _gpuprobe_record(enabling in_flags)
  if(NOT CMAKE_${language}_COMPILER_LOADED)
    _gpuprobe_hide_settings(${language})
    _gpuprobe_queue_variable(_gpuprobe_language ${language})
  endif()
  _gpuprobe_set_queued_variables()
endfunction()

function(_gpuprobe_parse_enable name)
  _gpuprobe_toolchain_named(toolchain "${name}")
  set(switches OPTIONAL ADOPT_FLAGS SPECIFIC FEWEST)
  set(lists "FROM;DEFAULT;FALLBACK;OPTIONS;PROMOTE;IGNORE")
  cmake_parse_arguments(PARSE_ARGV 1 _arg "${switches}" MINIMUM "${lists}")
  # Looking for a keyword that is near each of these is slow, and needless.
  set(_arg_STRAYS "${_arg_IGNORE}")
  _gpuprobe_all_list_variables(variables)
  list(REMOVE_ITEM _arg_STRAYS ${variables})
  string(REPLACE IGNORE STRAYS checked "${lists}")
  _gpuprobe_check_keywords(gpuprobe_enable "${switches};MINIMUM;${lists}" "${checked}")
  foreach(
    field
    IN
    ITEMS optional adopt_flags minimum from default fallback
  )
    string(TOUPPER ${field} keyword)
    _gpuprobe_set(enabling ${field} "${_arg_${keyword}}")
  endforeach()
  _gpuprobe_list_variables_named(ignored "${_arg_IGNORE}")
  _gpuprobe_narrowing_from_arguments(narrowing "")
  _gpuprobe_split_options(options items "${_arg_OPTIONS}")
  _gpuprobe_language_of(language ${toolchain})
  if(NOT items STREQUAL "" AND NOT toolchain STREQUAL language)
    _gpuprobe_fail("OPTIONS for ${toolchain} cannot hold the expression ${items}. Give plain flags.")
  endif()
  _gpuprobe_usage(usage _ "${items}" "")
  _gpuprobe_is_off(is_off "${CMAKE_${language}_ARCHITECTURES}")
  _gpuprobe_record(enabling toolchain is_off ignored narrowing options usage)
endfunction()

function(_gpuprobe_warn_about_result_as_setting toolchain)
  set(name GPUPROBE_${toolchain}_ARCHITECTURES)
  _gpuprobe_property(type CACHE ${name} PROPERTY TYPE)
  if((type AND NOT type STREQUAL "INTERNAL") OR DEFINED ENV{${name}})
    _gpuprobe_language_of(language ${toolchain})
    _gpuprobe_warn(
      "${name} is a result, so setting it has no effect. Set CMAKE_${language}_ARCHITECTURES."
    )
  endif()
endfunction()

function(_gpuprobe_finish_enable)
  _gpuprobe_fields(enabling toolchain optional problem)
  _gpuprobe_language_of(language ${toolchain})
  _gpuprobe_reveal_settings(${language})
  _gpuprobe_queue_unset(_gpuprobe_language)
  _gpuprobe_set_queued_variables()
  if(problem STREQUAL "" AND (toolchain STREQUAL language OR NOT _GPUPROBE_${language}_SELECTION))
    _gpuprobe_set_up_language(problem ${language})
    _gpuprobe_set_queued_variables()
  endif()
  if(problem STREQUAL "" AND NOT toolchain STREQUAL language)
    _gpuprobe_set_up_library(problem ${toolchain} ${language})
  endif()
  if(NOT problem STREQUAL "")
    _gpuprobe_give_up(${toolchain} "${problem}" ${optional})
  endif()
  _gpuprobe_set_queued_variables()
endfunction()

function(_gpuprobe_give_up toolchain problem optional)
  if(NOT optional)
    _gpuprobe_fail("${problem}")
  endif()
  _gpuprobe_say("${toolchain} is not available. ${problem}")
  _gpuprobe_publish(GPUPROBE_${toolchain}_FOUND FALSE TRUE)
  _gpuprobe_publish(GPUPROBE_${toolchain}_NOT_FOUND_REASON "${problem}" FALSE)
  _gpuprobe_add(missing toolchains ${toolchain})
  _gpuprobe_record(missing-${toolchain} problem)
endfunction()
