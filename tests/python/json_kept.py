"""All that one JSON file says, the other says too: json_kept.py <old> <new>."""

import json
import sys
from pathlib import Path


def check(old, new, path):
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{path}.{name} is gone"
            check(value, new[name], f"{path}.{name}")
    elif isinstance(old, list):
        assert len(old) == len(new), (path, old, new)
        for index, value in enumerate(old):
            check(value, new[index], f"{path}[{index}]")
    else:
        assert old == new, (path, old, new)


check(*(json.loads(Path(name).read_text()) for name in sys.argv[1:]), "")
