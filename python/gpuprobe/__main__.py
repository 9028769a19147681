"""The gpuprobe command: hands over to the script that the modules come with."""

import os
import sys
from pathlib import Path


def main() -> None:
    script = Path(__file__).parent / "share" / "GPUProbe" / "cmake" / "gpuprobe"
    # Through sh, because not every installer keeps a file executable.
    os.execvp("sh", ["sh", str(script), *sys.argv[1:]])


if __name__ == "__main__":
    main()
