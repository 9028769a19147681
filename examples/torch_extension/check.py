"""Runs the installed extension and compares its result with PyTorch's."""

import torch
import warp_sum

for count in (0, 1, 33, 1_000_003):
    values = torch.randint(-100, 101, (count,), dtype=torch.int32, device="cuda")
    actual, expected = warp_sum.total(values).item(), values.sum().item()
    assert actual == expected, f"the sum of {count} values is {expected}, not {actual}"

print(f"kernel: {warp_sum.kernel_name()}, result: right")
