# Pages. Each is one file that holds a JSON document, and a script from page/ that draws it.

# Needs: report/json

function(_gpuprobe_html_report out)
  _gpuprobe_json_report(report EVERY_COMMAND)
  # These occur only in strings. Without them, nothing there can end the element or start another.
  string(REPLACE "<" "\\u003c" report "${report}")
  string(REPLACE ">" "\\u003e" report "${report}")
  _gpuprobe_page(page report "${report}")
  set(${out} "${page}" PARENT_SCOPE)
endfunction()

# <kind> is report, check or kernels.
function(_gpuprobe_page out kind data)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/page.html" page)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/page.css" style)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/page.js" common)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page/${kind}.js" script)
  string(CONFIGURE "${page}" page @ONLY)
  set(${out} "${page}" PARENT_SCOPE)
endfunction()
