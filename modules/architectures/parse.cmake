# One parser for every spelling of an architecture list.

# Needs: architectures/flags architectures/model architectures/tables

# Reads <text>, which came from <origin>, for <vendor> (NVIDIA or AMD).
#   <out_named>     the normal list of what was spelled out
#   <out_implied>   the normal list of what marketing names stand for
#   <out_keywords>  those of all, all-major, native and supported that were there
function(
  _gpuprobe_parse_architectures
  out_named
  out_implied
  out_keywords
  vendor
  text
  origin
)
  _gpuprobe_architecture_tokens(tokens "${text}" "${origin}")
  foreach(kind IN ITEMS named implied keywords)
    set(${kind} "")
  endforeach()
  foreach(token IN LISTS tokens)
    _gpuprobe_parse_token(kind values ${vendor} "${token}")
    if(kind STREQUAL "")
      _gpuprobe_fail_on_token(${vendor} "${token}" "${origin}")
    endif()
    list(APPEND ${kind} ${values})
  endforeach()
  _gpuprobe_normalize(named "${named}")
  _gpuprobe_normalize(implied "${implied}")
  list(REMOVE_DUPLICATES keywords)
  list(SORT keywords)
  set(${out_named} "${named}" PARENT_SCOPE)
  set(${out_implied} "${implied}" PARENT_SCOPE)
  set(${out_keywords} "${keywords}" PARENT_SCOPE)
endfunction()

# For the places where a keyword has no meaning. The entries keep the order of <text>.
function(_gpuprobe_parse_explicit out vendor text origin)
  _gpuprobe_architecture_tokens(tokens "${text}" "${origin}")
  set(entries "")
  foreach(token IN LISTS tokens)
    _gpuprobe_parse_token(kind values ${vendor} "${token}")
    if(kind STREQUAL "")
      _gpuprobe_fail_on_token(${vendor} "${token}" "${origin}")
    elseif(kind STREQUAL "keywords")
      _gpuprobe_fail("'${token}' cannot be used in ${origin}. Name the architectures.")
    endif()
    list(APPEND entries ${values})
  endforeach()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# The entries that the architecture flags in <text> name. What a list cannot say is left out.
function(_gpuprobe_parse_leniently out vendor text)
  _gpuprobe_architecture_tokens(tokens "${text}" "")
  set(entries "")
  foreach(token IN LISTS tokens)
    _gpuprobe_parse_token(kind values ${vendor} "${token}")
    if(kind STREQUAL "named")
      list(APPEND entries ${values})
    endif()
  endforeach()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# For MINIMUM and for devices: "8.0" gives 80, and nothing gives nothing.
function(_gpuprobe_parse_one_name out vendor text origin)
  _gpuprobe_parse_explicit(entries ${vendor} "${text}" "${origin}")
  _gpuprobe_names(names "${entries}")
  _gpuprobe_first(first "${names}")
  if(NOT names STREQUAL first AND text MATCHES "[0-9]")
    _gpuprobe_fail("${origin} is '${text}'. Give one architecture.")
  endif()
  set(${out} "${first}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_architecture_tokens out text origin)
  string(LENGTH "${text}" length)
  if(length GREATER 20000)
    _gpuprobe_fail("${origin} is over the limit of 20000 characters. Give a list of architectures.")
  endif()
  # Pasted from a web page or a file, a list can hold no-break spaces and a byte order mark.
  string(ASCII 194 160 no_break_space)
  string(ASCII 239 187 191 byte_order_mark)
  string(REGEX REPLACE "\\\\?[\"']|“|”|‘|’|${byte_order_mark}" "" text "${text}")
  string(REGEX REPLACE "([ \t\r\n;,]|\\\\[\r\n;]|${no_break_space})+" " " text " ${text} ")
  string(REGEX REPLACE " ?\\+ ?([Pp][Tt][Xx] )" "+\\1" text "${text}")
  # In CMake code, each parenthesis of 80(80) is an argument of its own.
  string(REGEX REPLACE "([0-9af]) \\( ([0-9.af]+) \\)" "\\1(\\2)" text "${text}")
  string(REGEX REPLACE "\\( ([0-9.af]+) \\)" "(\\1)" text "${text}")
  _gpuprobe_spell_out_flags(text "${text}" "${origin}")
  _gpuprobe_protect(text "${text}")
  string(REGEX MATCHALL "[^ ]+" tokens "${text}")
  set(${out} "${tokens}" PARENT_SCOPE)
endfunction()

# <out_kind> is the name of the result that <out_values> belong to, or empty for junk.
function(_gpuprobe_parse_token out_kind out_values vendor token)
  string(TOLOWER "${token}" token)
  set(kind named)
  set(values "")
  if(token MATCHES "^(all|native|supported)$")
    set(kind keywords)
    set(values ${token})
  elseif(token STREQUAL "auto")
    set(kind keywords)
    set(values native)
  elseif(vendor STREQUAL "AMD")
    _gpuprobe_parse_amd_token(values "${token}")
  elseif(token MATCHES "^(all-major|common)$")
    set(kind keywords)
    set(values all-major)
  elseif(token MATCHES "^([a-z]+(\\+te[a-z]+)?)(\\+ptx)?$")
    set(kind implied)
    _gpuprobe_named_architectures(values ${CMAKE_MATCH_1})
  elseif(token MATCHES "[(]")
    _gpuprobe_parse_pair(values "${token}")
  else()
    _gpuprobe_parse_nvidia_token(values "${token}")
  endif()
  # gfx000 is what ROCm's device enumerator calls the CPU.
  if(values STREQUAL "" AND NOT "${vendor} ${token}" STREQUAL "AMD gfx000")
    set(kind "")
  endif()
  set(${out_kind} "${kind}" PARENT_SCOPE)
  set(${out_values} "${values}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_parse_nvidia_token out token)
  set(entry "")
  if(
    token MATCHES "^(sm_?|compute_)?([1-9][0-9]?[0-9]?)(\\.?)([0-9][af]?)(-real|-virtual|\\+ptx)?$"
  )
    set(name ${CMAKE_MATCH_2}${CMAKE_MATCH_4})
    set(shape "${CMAKE_MATCH_1}|${CMAKE_MATCH_3}|${CMAKE_MATCH_5}")
    if(shape MATCHES "^(compute_[|].?[|](-virtual)?|[|].?[|]-virtual)$")
      set(entry ${name}-virtual)
    elseif(shape MATCHES "^compute_|-virtual$")
      # The prefix and the suffix contradict each other.
    elseif(shape MATCHES "^[|][|]$|ptx$")
      set(entry ${name})
    else()
      set(entry ${name}-real)
    endif()
  endif()
  set(${out} "${entry}" PARENT_SCOPE)
endfunction()

# Ginkgo's 86(80) is machine code for 86 and PTX for 80. FindCUDA's 8.0(8.0) is machine code, made
# from the PTX in parentheses.
function(_gpuprobe_parse_pair out token)
  set(entries "")
  if(token MATCHES "^([1-9][0-9][0-9]?[af]?)?[(]([1-9][0-9][0-9]?[af]?)[)]$")
    string(REGEX REPLACE "^-real;" "" entries "${CMAKE_MATCH_1}-real;${CMAKE_MATCH_2}-virtual")
  elseif(token MATCHES "^([0-9]+[.][0-9][af]?)[(]([0-9.af]+)[)]([+]ptx)?$")
    if(CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
      _gpuprobe_parse_nvidia_token(entries "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
    endif()
  endif()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# Does <token> leave it to the keyword PTX whether it gets PTX? 80, 8.0, Ampere and all do.
function(_gpuprobe_leaves_ptx_open out token)
  string(TOLOWER "${token}" token)
  set(${out} FALSE PARENT_SCOPE)
  if(token MATCHES "^([0-9.]+[af]?|[a-z]+(\\+te[a-z]+)?|all-major)$")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

function(_gpuprobe_parse_amd_token out token)
  set(${out} "" PARENT_SCOPE)
  set(
    processor
    "gfx[1-9][0-9]?[0-9a-f][0-9a-f](-[a-z]+)?|gfx[1-9][0-9]?(-[0-9]+)?-generic|amdgcnspirv"
  )
  if(NOT token MATCHES "^(${processor})(:[a-z]+[-+])*$" OR token MATCHES "-(real|virtual)")
    return()
  endif()
  string(REPLACE ":" ";" features "${token}")
  list(POP_FRONT features name)
  list(SORT features)
  list(REMOVE_DUPLICATES features)
  foreach(feature IN LISTS features)
    string(REGEX MATCH "^[a-z]+" bare "${feature}")
    if(name MATCHES ":${bare}[+]")
      return()
    endif()
    string(APPEND name ":${feature}")
  endforeach()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_fail_on_token vendor token origin)
  set(examples_NVIDIA "80, 86-real, 90a, 8.6, 9.0+PTX, sm_80, Hopper, all-major or native")
  set(examples_AMD "gfx90a, gfx90a:xnack+, gfx11-generic, all or native")
  _gpuprobe_reveal(token "${token}")
  if(vendor STREQUAL "NVIDIA" AND token MATCHES "^([0-9]+[.][0-9])[(]([0-9]+[.][0-9])[)]")
    _gpuprobe_fail(
      "'${token}' in ${origin} builds ${CMAKE_MATCH_1} from the PTX of ${CMAKE_MATCH_2}, which a "
      "list of architectures cannot say. Write ${CMAKE_MATCH_1}."
    )
  endif()
  _gpuprobe_fail(
    "'${token}' in ${origin} is not an ${vendor} architecture. "
    "Write entries such as ${examples_${vendor}}."
  )
endfunction()

# The vendor that <text> seems to be for: AMD, NVIDIA, or nothing for a list of keywords.
function(_gpuprobe_vendor_of_list out text)
  set(${out} "" PARENT_SCOPE)
  if(text MATCHES "[Gg][Ff][Xx]|amdgcn")
    set(${out} AMD PARENT_SCOPE)
  elseif(text MATCHES "[0-9]")
    set(${out} NVIDIA PARENT_SCOPE)
  endif()
endfunction()
