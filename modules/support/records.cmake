# Records: named fields that outlive a function call and can travel to another process.

# _gpuprobe_record(<id> <variable>...) stores each variable as the field of the same name.
function(_gpuprobe_record _id)
  foreach(_field IN LISTS ARGN)
    set_property(GLOBAL PROPERTY _gpuprobe_${_id}.${_field} "${${_field}}")
  endforeach()
  set_property(GLOBAL APPEND PROPERTY _gpuprobe_${_id}.fields ${ARGN})
endfunction()

# _gpuprobe_fields(<id> <field>...) sets a variable for each field; a missing field is empty.
function(_gpuprobe_fields _id)
  foreach(_field IN LISTS ARGN)
    get_property(_value GLOBAL PROPERTY _gpuprobe_${_id}.${_field})
    set(${_field} "${_value}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_gpuprobe_get out id field)
  get_property(_value GLOBAL PROPERTY _gpuprobe_${id}.${field})
  set(${out} "${_value}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_set id field value)
  set(${field} "${value}")
  _gpuprobe_record(${id} ${field})
endfunction()

# Adds the values that the list in <field> does not hold yet.
function(_gpuprobe_add id field)
  get_property(_values GLOBAL PROPERTY _gpuprobe_${id}.${field})
  list(APPEND _values ${ARGN})
  list(REMOVE_DUPLICATES _values)
  _gpuprobe_set(${id} ${field} "${_values}")
endfunction()

# Writes a script that restores the records <ids> when it is included.
function(_gpuprobe_save_records file ids)
  set(code "")
  list(REMOVE_DUPLICATES ids)
  foreach(id IN LISTS ids)
    _gpuprobe_get(fields ${id} fields)
    list(REMOVE_DUPLICATES fields)
    foreach(field IN LISTS fields ITEMS fields)
      get_property(value GLOBAL PROPERTY _gpuprobe_${id}.${field})
      _gpuprobe_quote(value "${value}")
      string(APPEND code "set_property(GLOBAL PROPERTY _gpuprobe_${id}.${field} ${value})\n")
    endforeach()
  endforeach()
  _gpuprobe_write("${file}" "${code}")
endfunction()
