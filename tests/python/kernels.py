"""Checks the JSON of `gpuprobe kernels`: kernels.py <check> <JSON file> <argument>."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

RESERVED = 1024


def versions(document):
    for file in document["files"]:
        for kernel in file["kernels"]:
            for image in kernel["images"]:
                yield kernel["symbol"], image


def check_shapes(document, newer):
    """The names in data/kernels/shapes.cu say what each kernel is in the older images."""
    kinds = Counter()
    for name, image in versions(document):
        kind = name.split("_")[0]
        is_code = image["entry"].startswith(newer) or kind in ("real", "empty")
        assert image["state"] == ("code" if is_code else kind), (name, image)
        kinds[image["state"]] += 1
    assert kinds["stub"] >= 9 and kinds["missing"] >= 1 and kinds["code"] >= 44, kinds


def check_cuobjdump(document, listing):
    """Every kernel of `cuobjdump -res-usage`. It does not list those among a library's data."""
    theirs = Counter()
    pattern = r"arch = sm_(\d+)| Function (\S+):\s+REG:(\d+) STACK:(\w+) SHARED:(\d+)"
    for found, name, registers, stack, shared in re.findall(pattern, Path(listing).read_text()):
        if found:
            capability = int(found)
        elif registers != "0":
            reserved = RESERVED if capability >= 90 and int(shared) >= RESERVED else 0
            # Newer toolkits record 0 for recursion, which is not its size.
            size = None if stack == "UNKNOWN" or name == "recursive" else int(stack)
            theirs[name, capability, int(registers), size, int(shared) - reserved] += 1
    ours = Counter(
        (name, int(re.match(r"\d+", it["entry"])[0]), it["registers"], it["stack"], it["shared"])
        for name, it in versions(document)
        if it["entry"].endswith("-real") and it["state"] != "missing"
    )
    assert theirs and not theirs - ours, list(theirs - ours)[:5]
    print(f"{theirs.total()} kernels agree")


def check_ptxas(document, log):
    """A kernel spills if `ptxas -v` says so. Only a toolkit without such records may not tell."""
    pattern = r"entry function '(\w+)' for 'sm_(\d+)'.*?(\d+) bytes spill stores"
    theirs = {(n, f"{a}-real"): b != "0" for n, a, b in re.findall(pattern, log, re.DOTALL)}
    assert set(theirs.values()) == {True, False}
    for name, image in versions(document):
        if image["spills"] is not None and name != "recursive":
            assert (image["spills"] > 0) == theirs[name, image["entry"]], (name, image)


def check_remarks(document, log):
    """As clang's -Rpass-analysis=kernel-resource-usage has them, for one architecture."""
    theirs = {}
    for key, value in re.findall(r"remark: +([^:\[]+?)(?: \[\S+\])?: (\w+) \[", log):
        if key == "Function Name":
            figures = theirs[value] = {}
        figures[key] = value
    ours = dict(versions(document))
    assert len(ours) == 8 and ours["spilling"]["spills"] > 0
    for name, image in ours.items():
        figures = theirs[name]
        assert image["registers"] == int(figures["VGPRs"]), (name, image, figures)
        assert image["spills"] == int(figures["VGPRs Spill"]) + int(figures["SGPRs Spill"]), name
        assert image["shared"] == int(figures["LDS Size"]), name
        assert image["stack"] == (None if name == "recursive" else int(figures["ScratchSize"])), (
            name
        )


if __name__ == "__main__":
    check, file, argument = sys.argv[1:]
    is_log = check in ("ptxas", "remarks")
    globals()[f"check_{check}"](
        json.loads(Path(file).read_text()), Path(argument).read_text() if is_log else argument
    )
