# The pages of the report, of `check` and of `kernels`, in a browser.
include("${ROOT}/tests/support/cli.cmake")

find_program(browser chromium-headless-shell)
if(NOT browser OR NOT EXISTS "${TOOLS}/browser/bin/python")
  skip("the lane 'browser' is not installed")
endif()

scenario([=[
  gpuprobe_enable(CUDA DEFAULT 80 90a 100)
  gpuprobe_define_feature(markup CODE [[__global__ void k() {
    static_assert(false, "</script><!--<img src=x onerror=document.title=1> &amp; @script@ é");
  }]])
  gpuprobe_check_features(CUDA nop tma wgmma markup)
  gpuprobe_check_flags(CUDA _ "--bogus=<b>")
  gpuprobe_report(HTML report.html)
]=]
)

run(nvcc -fatbin "${ROOT}/tests/data/kernels/dot.cu" -o k.fatbin -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=sm_90)
set(ptx ".version 8.0\n.target sm_80\n.entry </script><img>() { }\n")
foreach(index RANGE 19999)
  list(APPEND many ".entry many_${index}() { }")
endforeach()
list(JOIN many "\n" many)
file(WRITE "${WORK}/<img src=x>.ptx" "${ptx}${many}")
run("${gpuprobe}" check "<img src=x>.ptx" k.fatbin --on A100,T4 --html EXIT 1)
file(WRITE "${WORK}/check.html" "${stdout}")
run("${gpuprobe}" kernels "<img src=x>.ptx" k.fatbin --html)
file(WRITE "${WORK}/kernels.html" "${stdout}")
run("${TOOLS}/browser/bin/python" "${ROOT}/tests/python/page.py" "${browser}" "${WORK}")
