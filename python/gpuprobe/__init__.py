"""GPUProbe's CMake modules. This folder is an install prefix that holds them."""
