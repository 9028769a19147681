"""Finds out what a CUDA or HIP toolchain can do, by asking it.

Each function runs the command of the `gpuprobe` program, and raises `Error` with its message. What
that says on standard error, such as an architecture that it dropped, becomes a warning.

A toolchain is "cuda", "hip", "nvrtc" or "hiprtc". A list is a string as people type it, such as
"8.0 9.0+PTX", or several. `settings` are the -D options. This folder is also an install prefix that
holds the CMake modules.
"""

from __future__ import annotations

import json
import os
import sys
import warnings
from typing import Any, Iterable, Literal, Mapping, Union

from ._command import VERSION, run, split_words
from ._messages import messages_in, refused_by_pytorch
from ._results import (
    Binary,
    Change,
    Check,
    Coverage,
    DeviceVerdict,
    Error,
    FileKernels,
    FileVerdict,
    Image,
    Kernel,
    KernelImage,
    Package,
    check_from_json,
    kernels_from_json,
)
from ._toolkit import environment_for

__all__ = [
    "Binary",
    "Change",
    "Check",
    "Coverage",
    "DeviceVerdict",
    "Error",
    "FileKernels",
    "FileVerdict",
    "Image",
    "Kernel",
    "KernelImage",
    "Package",
    "architectures",
    "check",
    "covers",
    "features",
    "flags",
    "inspect",
    "kernels",
    "toolkit_version",
]
__version__ = VERSION

_List = Union[str, Iterable[Union[str, int, float]]]
_Path = Union[str, "os.PathLike[str]"]
_Paths = Union[_Path, Iterable[_Path]]


def architectures(
    toolchain: str,
    archs: _List | None = None,
    *,
    default: _List = "native",
    variables: _List | None = None,
    ignore: _List | None = None,
    no_fallback: bool = False,
    minimum_version: str | float | None = None,
    minimum: str | None = None,
    ptx: Literal["newest", "each", "none"] | None = None,
    written_for: _List | None = None,
    promote: _List | None = None,
    requires: _List | None = None,
    prefer: _List | None = None,
    specific: bool = False,
    fewest: bool = False,
    format: Literal["cmake", "names", "torch", "flags"] = "cmake",
    settings: Mapping[str, object] | None = None,
) -> list[str]:
    """The entries of `archs` that the compiler builds, narrowed as by gpuprobe_architectures().

    With no `archs`, the list is the one that is set, as in TORCH_CUDA_ARCH_LIST or the environment
    `variables`, or else `default`. With `written_for`, an entry that says +PTX keeps it.

    >>> architectures("cuda", "8.0 9.0", requires=["wgmma"])
    ['90a-real']
    """
    options = _options(
        default=default if archs is None else None,
        variables=variables,
        ignore=ignore,
        no_fallback=bool(no_fallback),
        minimum_version=None if minimum_version is None else str(minimum_version),
        minimum=minimum,
        ptx="none" if ptx is None and written_for is not None else ptx,
        written_for=written_for,
        promote=promote,
        requires=requires,
        prefer=prefer,
        specific=bool(specific),
        fewest=bool(fewest),
        format=format,
    )
    operands = [] if archs is None else [_text(archs)]
    output = _ask(["archs", *options, "--", toolchain, *operands], toolchain, settings)
    entries = output.replace(";", " ").split()
    if format.lower() == "torch":
        for note in refused_by_pytorch(entries):
            warnings.warn(note, stacklevel=2)
    return entries


def toolkit_version(toolchain: str, *, settings: Mapping[str, object] | None = None) -> str:
    """The version of the toolkit that the other functions ask.

    >>> toolkit_version("cuda")
    '13.0.88'
    """
    return _ask(["toolkit-version", "--", toolchain], toolchain, settings).strip()


def features(
    toolchain: str,
    names: _List | None = None,
    archs: _List | None = None,
    *,
    default: _List = "native",
    variables: _List | None = None,
    no_fallback: bool = False,
    settings: Mapping[str, object] | None = None,
) -> dict[str, list[str]]:
    """For each feature, the architectures that have it. With no `names`, for the whole catalog.

    >>> features("cuda", ["tma", "wgmma"], "8.0 9.0")
    {'tma': ['90'], 'wgmma': []}
    """
    if names is not None:
        names = _text(names)
        if not names.strip(", "):
            return {}
    options = _options(features=names, archs=_unless_empty(archs), default=default)
    options += _options(variables=variables, no_fallback=bool(no_fallback))
    report = json.loads(_ask(["report", "--json", *options, "--", toolchain], toolchain, settings))
    section = next(each for each in report["toolchains"] if each["features"])
    return {each["name"]: _having(each, section["columns"]) for each in section["features"]}


def flags(
    toolchain: str,
    candidates: str | Iterable[str],
    archs: _List | None = None,
    *,
    default: _List | None = None,
    variables: _List | None = None,
    link: bool = False,
    required: bool = False,
    settings: Mapping[str, object] | None = None,
) -> list[str]:
    """The `candidates` that the compiler accepts, as words for its command line.

    An option and its value count as one, whether they are one item or two.

    >>> flags("cuda", ["--extended-lambda", "--bogus"])
    ['--extended-lambda']
    """
    options = _options(archs=_unless_empty(archs), default=default, variables=variables)
    options += _options(link=link, required=required)
    words = split_words(candidates) if isinstance(candidates, str) else candidates
    output = _ask(["flags", toolchain, "--json", *options, "--", *words], toolchain, settings)
    accepted = [flag for flag in json.loads(output)["flags"] if flag["accepted"]]
    return [word for flag in accepted for word in flag["words"]]


def inspect(path: _Path, *, settings: Mapping[str, object] | None = None) -> list[Binary]:
    """The GPU images of a program, a library or an archive, or of each one in a wheel or folder."""
    output = _ask(["inspect", "--json", "--", os.fspath(path)], "", settings)
    return [
        Binary(
            file["path"],
            [Image(each["entry"], each["count"], each["bytes"]) for each in file["images"]],
            file["gaps"],
            file["notes"],
        )
        for file in json.loads(output)["files"]
    ]


def covers(
    toolchain: str,
    subject: _Path | _List,
    devices: str | Iterable[str] = (),
    *,
    driver: str | float | None = None,
    settings: Mapping[str, object] | None = None,
) -> list[Coverage]:
    """Whether each device loads a file or a list. With no `devices`, this machine's.

    >>> covers("cuda", "8.0 9.0a", ["H100", "RTX 5090"])[1].verdict
    'none'
    """
    text = os.path.abspath(subject) if isinstance(subject, os.PathLike) else _text(subject)
    names = [devices] if isinstance(devices, str) else devices
    options = _options(driver=None if driver is None else str(driver))
    output = _ask(["covers", "--json", *options, "--", toolchain, text, *names], "", settings)
    return [
        Coverage(each["architecture"], each["name"], each["verdict"], each["cures"])
        for each in json.loads(output)["devices"]
    ]


def check(
    paths: _Paths | None = None,
    on: _Paths | Iterable[float] | None = None,
    *,
    driver: str | float | None = None,
    since: _Paths = (),
    max_size: str | int | None = None,
    exclude: _Paths = (),
    no_jit: bool = False,
    strict: bool = False,
    settings: Mapping[str, object] | None = None,
) -> Check:
    """Whether each package was built for each device that `on` names, or else this machine's.

    With no `paths`, it checks the environment that this Python runs in.

    >>> check("dist/alpha-2.1-py3-none-any.whl", ["T4", "H100"]).packages[0].devices[1].verdict
    'yes'
    """
    operands = _each(_site_folders() if paths is None else paths)
    if not operands:
        raise Error("The list of paths is empty. Name some, or give None for this environment.")
    options = _on(on)
    options += [f"--since={path}" for path in _each(since)]
    options += [f"--exclude={pattern}" for pattern in _each(exclude)]
    options += _options(
        driver=None if driver is None else str(driver),
        max_size=None if max_size is None else str(max_size),
        no_jit=bool(no_jit),
        strict=bool(strict),
    )
    output = _ask(["check", "--json", *options, "--", *operands], "", settings)
    return check_from_json(json.loads(output))


def kernels(
    paths: _Paths,
    on: _Paths | Iterable[float] | None = None,
    *,
    match: str | None = None,
    stubs: bool = False,
    sort: str | None = None,
    settings: Mapping[str, object] | None = None,
) -> list[FileKernels]:
    """The kernels of each file in `paths`, in every image or in those that the devices `on` take.

    >>> dot = kernels("libkernels.so", stubs=True)[0].kernels[0]
    >>> dot.name, [(image.entry, image.state) for image in dot.images]
    ('dot(int*)', [('80-real', 'stub'), ('90-real', 'code')])
    """
    operands = _each(paths)
    if not operands:
        raise Error("The list of paths is empty. Name a built file, a package or a folder.")
    options = _on(on) + _options(match=match, stubs=bool(stubs), sort=sort)
    output = _ask(["kernels", "--json", *options, "--", *operands], "", settings)
    return kernels_from_json(json.loads(output))


def _on(devices: _Paths | Iterable[float] | None) -> list[str]:
    """An empty list becomes an empty option, which the command refuses."""
    return [] if devices is None else [f"--on={each}" for each in _each(devices) or [""]]


def _site_folders() -> list[str]:
    """conda keeps libraries outside site-packages, so there it is the whole environment."""
    if os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
        return [sys.prefix]
    return [path for path in sys.path if path.endswith("-packages") and os.path.isdir(path)]


def _each(items: _Paths | Iterable[float]) -> list[str]:
    several = [items] if isinstance(items, (str, int, float, os.PathLike)) else items
    return [os.fspath(item) if isinstance(item, os.PathLike) else str(item) for item in several]


def _text(items: _List) -> str:
    """An empty list is a separator, which the command can tell from none."""
    if isinstance(items, (str, int, float)):
        return str(items) or ","
    return ",".join(map(str, items)) or ","


def _unless_empty(archs: _List | None) -> str | None:
    """The command would take an empty list for none, and answer for another."""
    text = None if archs is None else _text(archs)
    if text is not None and not text.strip(",; \t\r\n"):
        raise Error("The list of architectures is empty. Name some, or give None for the default.")
    return text


def _options(**values: _List | bool | None) -> list[str]:
    options = []
    for name, value in values.items():
        option = "--" + name.replace("_", "-")
        if value is True:
            options.append(option)
        elif value is not None and value is not False:
            options.append(f"{option}={_text(value)}")
    return options


def _having(feature: Mapping[str, Any], columns: list[str]) -> list[str]:
    answers = feature["architectures"]
    for name, item in answers.items():
        if item["answer"] == "fault":
            raise Error(f"'{feature['name']}' has no answer on {name}: {item['reason']}")
    return [name for name in columns if name in answers and answers[name]["answer"] == "yes"]


def _ask(arguments: list[str], toolchain: str, settings: Mapping[str, object] | None) -> str:
    settings = settings or {}
    language = {"nvrtc": "cuda", "hiprtc": "hip"}.get(toolchain.lower(), toolchain.lower())
    choices = {f"CMAKE_{language.upper()}_COMPILER", "CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR"}
    is_chosen = not choices.isdisjoint(settings)
    definitions = [f"-D{name}={value}" for name, value in settings.items()]
    result = run([*definitions, *arguments], environment_for("" if is_chosen else language))
    if result.error:
        raise Error("\n".join(messages_in(result.error, settings)))
    for note in messages_in(result.notes, settings):
        warnings.warn(note, stacklevel=3)
    return result.output.decode(errors="replace")
