# The depfile reader, and the headers that a source names.
include("${ROOT}/tests/support/unit.cmake")

function(lists text)
  file(WRITE "${WORK}/probe.d" "${text}")
  _gpuprobe_read_depfile(files "${WORK}/probe.d")
  expect_equal("${files}" "${ARGN}")
endfunction()

lists("probe.o : probe.cu \\\n    /a/b.h \\\n    /c.h\n" /a/b.h /c.h)
lists("probe.o: probe.cu /a.h \\\r\n /b.h\r\n" /a.h /b.h)
lists([[probe.o: /my\ headers/a.h /b\#c/$$d.h /é,f.h]] "/my headers/a.h" "/b#c/$d.h" /é,f.h)
lists("probe.o: C:/Program\\ Files/a.h" "C:/Program Files/a.h")
lists("")
_gpuprobe_read_depfile(files "${WORK}/absent.d")
expect_equal("${files}" "")

function(names text)
  _gpuprobe_named_headers(names _ "${text}")
  expect_equal("${names}" "${ARGN}")
endfunction()

names("#include <a.h>\n  #  include \"b/c.cuh\"\n#include_next <d>\n" a.h b/c.cuh d)
names("#if __has_include( <a/b> )\n" a/b)
names("#define HEADER <a/b>\n#define OTHER \"c.h\"\n#if __has_include(HEADER)\n" a/b c.h)
names("int included = a < b || c > d;\n")

# A search path leads where the kernel takes it.
file(MAKE_DIRECTORY "${WORK}/usr/lib/gcc" "${WORK}/usr/include")
file(CREATE_LINK usr/lib "${WORK}/lib" SYMBOLIC)
file(REAL_PATH "${WORK}/usr" usr)
_gpuprobe_real_directories(real "${WORK}/lib/gcc/../../include;${WORK}/lib/..;${WORK}/lib/;/")
expect_equal("${real}" "${usr}/include;${usr};${usr}/lib;/")
