# Writes each vendor's probes as one source file, ${DIRECTORY}/<vendor>.cu, for the linters.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/GPUProbe.cmake")

foreach(vendor IN ITEMS NVIDIA AMD)
  _gpuprobe_vendor_probes(probes ${vendor})
  _gpuprobe_source_batched(text "${probes}" "")
  file(WRITE "${DIRECTORY}/${vendor}.cu" "${text}")
endforeach()
