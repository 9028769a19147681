# make [ARCHS="8.0 9.0+PTX"] [NVCC=<path>] [GPUPROBE=<path>]
ARCHS ?= 7.5 8.0+PTX
NVCC ?= nvcc
GPUPROBE ?= gpuprobe
BUILD ?= build

# The -gencode flags for ARCHS, narrowed by the options in $1. Make ignores a failed $(shell).
gencode = $(shell $(GPUPROBE) archs cuda "$(ARCHS)" $1 --format flags -DCMAKE_CUDA_COMPILER=$(NVCC)) \
  $(if $(filter 0,$(.SHELLSTATUS)),,$(error gpuprobe failed))

ALL_GENCODE := $(call gencode)
REDUCE_GENCODE := $(call gencode,--requires reduce_sync)

OBJECTS := $(BUILD)/scale.o
ifneq ($(strip $(REDUCE_GENCODE)),)
OBJECTS += $(BUILD)/largest.o
endif

$(BUILD)/libkernels.a: $(OBJECTS)
	$(AR) rcs $@ $^

$(BUILD)/scale.o: scale.cu | $(BUILD)
	$(NVCC) $(ALL_GENCODE) -c $< -o $@

$(BUILD)/largest.o: largest.cu | $(BUILD)
	$(NVCC) $(REDUCE_GENCODE) -c $< -o $@

$(BUILD):
	mkdir -p $@
