"""Sums a tensor of int32 on the GPU."""

from pathlib import Path

import torch

torch.ops.load_library(str(Path(__file__).with_name("libwarp_sum.so")))

kernel_name = torch.ops.warp_sum.kernel_name
total = torch.ops.warp_sum.total
