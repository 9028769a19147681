"""Uses the pages of cases/report_page.cmake: page.py <browser> <their folder>."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright


def rows(page):
    return page.locator("tbody tr:visible th")


def check_filter(page):
    expect(page.locator("thead th")).to_have_text(["feature", "80", "90a", "100", "meaning"])
    expect(rows(page)).to_have_text(["wgmma", "tma"])
    expect(page.locator("h3:visible")).to_have_text(["Matrix instructions", "Memory and copies"])
    page.get_by_label("Only rows that differ").uncheck()
    expect(rows(page)).to_have_text(["wgmma", "tma", "nop", "markup"])
    page.keyboard.press("/")
    page.keyboard.type("WGm")
    expect(rows(page)).to_have_text(["wgmma"])
    expect(page.locator("#count")).to_have_text("1 of 4 rows")


def check_details(page):
    for name, status in (("wgmma on 80: no", 1), ("wgmma on 90a: yes", 0)):
        page.get_by_role("button", name=name).click()
        expect(page.locator("dialog h2")).to_have_text(name)
        command = page.locator("dialog pre").last.inner_text()
        again = subprocess.run(command, shell=True, capture_output=True, text=True)
        assert min(again.returncode, 1) == status, again
        if status:
            expect(page.locator("dialog pre").first).to_contain_text("wgmma")
        page.get_by_role("button", name="Close").click()


def check_keyboard(page):
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("dialog h2")).to_have_text("tma on 90a: yes")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.get_by_role("button", name="tma on 90a")).to_be_focused()


def check_markup(page):
    page.get_by_label("Only rows that differ").uncheck()
    page.get_by_role("button", name="markup on 80").click()
    text = "</script><!--<img src=x onerror=document.title=1> &amp; @script@ é"
    expect(page.locator("dialog pre").last).to_contain_text(text)
    expect(page.locator("dialog pre").first).to_contain_text(text[:-2])
    expect(page.locator("dt").last).to_have_text("CUDA flag --bogus=<b>")
    expect(page.locator("img, b")).to_have_count(0)
    expect(page).to_have_title("GPUProbe report")


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def check_contrast(page):
    def light(selector, name):
        read = f"node => getComputedStyle(node).{name}"
        return luminance(page.locator(selector).first.evaluate(read)) + 0.05

    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert (light("body", "backgroundColor") > 0.5) == (scheme == "light")
        for text, ground in (("body", "body"), ("td.quiet", "body"), (".yes", ".yes")):
            pair = light(text, "color"), light(ground, "backgroundColor")
            assert max(pair) / min(pair) >= 4.5, (scheme, text)


def check_topics(page):
    names = [file.stem for file in (Path(__file__).parents[2] / "probes/features").glob("*.cu")]
    strays = "names => names.filter(it => !topics.slice(0, -1).some(topic => topic[1].test(it)))"
    assert len(names) > 100 and page.evaluate(strays, names) == []


def check_packages(page):
    expect(page.locator("thead th")).to_have_text(["package", "GPU code", "A100 8.0", "T4 7.5"])
    expect(rows(page)).to_have_text(["<img src=x>.ptx", "k.fatbin"])
    page.get_by_role("button", name="GPU code").click()
    page.get_by_role("button", name="GPU code").click()
    expect(rows(page)).to_have_text(["k.fatbin", "<img src=x>.ptx"])
    page.get_by_label("Filter packages").fill("FATBIN")
    expect(page.locator("tbody button")).to_have_text(["yes, 1 stub", "no"])
    page.get_by_role("button", name="1 stub").click()
    expect(page.locator("dialog")).to_contain_text("dot(int*). It is real in 9.0")
    expect(page.locator("img")).to_have_count(0)


def check_kernels(page):
    expect(page.locator("#count")).to_have_text("20002 of 20002 kernels")
    # It stays quick by drawing only what is scrolled to.
    expect(rows(page)).to_have_count(100)
    page.get_by_role("button", name="Show more").scroll_into_view_if_needed()
    expect(rows(page)).to_have_count(200)
    page.get_by_role("button", name="kernel", exact=True).click()
    expect(rows(page).first).to_have_text("</script><img>")
    page.get_by_label("Filter kernels").fill("many_19999")
    expect(rows(page)).to_have_text(["many_19999"])
    page.get_by_label("Filter kernels").fill("")
    page.get_by_label("Only stubs").check()
    page.get_by_role("combobox").select_option("max_threads")
    expect(page.locator("tbody td")).to_have_text(["1024", "stub", "", "1024"])
    page.get_by_role("button", name="dot(int*)").click()
    expect(page.locator("dialog pre").last).to_have_text("_Z3dotPi")
    expect(page.locator("img")).to_have_count(0)


checks = {
    "build/report.html": (
        check_filter,
        check_details,
        check_keyboard,
        check_markup,
        check_contrast,
        check_topics,
    ),
    "check.html": (check_packages,),
    "kernels.html": (check_kernels,),
}
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    addresses = {name: Path(sys.argv[2], name).as_uri() for name in checks}
    surprises = []
    page.on("pageerror", lambda error: surprises.append(error))
    page.on("request", lambda it: it.url in addresses.values() or surprises.append(it))
    for name, address in addresses.items():
        for check in checks[name]:
            page.goto("about:blank")
            page.goto(address)
            check(page)
    assert not surprises, surprises
