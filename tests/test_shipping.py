import doctest
import json
import os
import re
import subprocess
import sys
import tomllib
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from tools.site.build import assemble
from tools.site.runtimes import MICROPYTHON, PYSCRIPT

ROOT = Path(__file__).parent.parent


def test_netlify_reads_the_config():
    script = """import { resolveConfig } from "@netlify/config";
        const { config } = await resolveConfig({ offline: true, buffer: true });
        console.log(JSON.stringify(config));"""
    output = subprocess.run(
        ["node", "--input-type=module", "-e", script], cwd=ROOT, capture_output=True, check=True
    )
    config = json.loads(output.stdout)
    assert (config["build"]["command"], Path(config["build"]["publish"]).name) == (
        "make site",
        "dist",
    )
    assert {"PYTHON_VERSION", "NODE_VERSION"} <= set(config["build"]["environment"])
    headers = {rule["for"]: rule["values"] for rule in config["headers"]}
    assert "default-src 'self'" in headers["/*"]["Content-Security-Policy"]
    assert headers["/sw.js"]["Cache-Control"] == "no-cache"
    assert not config["redirects"]


def follow_the_guide(folder, settings):
    def run(*command):
        return subprocess.check_output(command, cwd=folder, env=settings, text=True)

    guide = (ROOT / "docs/bots.md").read_text("utf-8")
    (folder / "guide.txt").write_text(guide.replace("```", ""), "utf-8")
    assert "hand.penalties()" in run(sys.executable, "-m", "doctest", "-v", "guide.txt")
    bot = re.search(r"(?s)def choose.*?(?=```)", guide)[0]
    (folder / "mybot.py").write_text(bot)
    printed = run(*re.search(r"bigtwo arena .*", guide)[0].split())
    margin, interval = map(float, re.search(r"margin (\S+) ± (\S+)", printed).groups())
    assert (len(bot.splitlines()), margin > interval) == (10, True)


def test_an_installed_wheel_runs_the_guide_to_bots_and_serves_the_game_from_any_folder(tmp_path):
    python = [sys.executable, "-m"]
    subprocess.run(
        [*python, "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    install = ["pip", "install", "-q", "--no-index", "--target", "lib", *tmp_path.glob("*.whl")]
    subprocess.run([*python, *install], cwd=tmp_path, check=True)
    path = {"PYTHONPATH": str(tmp_path / "lib"), "PATH": f"{tmp_path}/lib/bin"}
    assert (tmp_path / "lib/bigtwo/py.typed").exists()
    follow_the_guide(tmp_path, path)
    command = ["bigtwo", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            with get(address) as page:
                assert "default-src 'self'" in page.headers["Content-Security-Policy"]
                wasm = re.search(r'"(assets/[^"]+\.wasm)"', page.read().decode())[1]
            with get(address + wasm) as runtime:
                assert runtime.headers["Content-Type"] == "application/wasm"
                assert "immutable" in runtime.headers["Cache-Control"]
            with get(address + "licences.txt") as licences:
                assert b"Apache License" in licences.read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                get(address + "%2e%2e/rules.py")
        finally:
            server.terminate()


@pytest.mark.parametrize("page", ["docs/reference.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text("utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert result.attempted > 3
    assert not result.failed


@pytest.mark.parametrize("name", ["notes.txt", "sw.js", "assets/own.png"])
def test_the_build_leaves_a_folder_alone_unless_it_made_it(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    command = [sys.executable, "-m", "tools.site", tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, "Nothing was built" in result.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


@pytest.fixture(scope="module")
def release():
    return assemble()


def test_pyscript_and_micropython_are_shipped_as_npm_gives_them(release):
    published = {
        path.read_bytes() for entry in (PYSCRIPT, MICROPYTHON) for path in entry.parent.glob("*.*")
    }
    shipped = [content for path, content in release.items() if path.count("/") == 2]
    assert (len(shipped), set(shipped) <= published) == (6, True)


def test_the_page_loads_pyscript_toml_which_names_files_of_the_release(release):
    assert re.search(
        rb'<script type="mpy" src="\S+\.py" config="pyscript.toml">', release["index.html"]
    )
    config = tomllib.loads(release["pyscript.toml"].decode())
    named = [config["interpreter"], *config["files"], *config["js_modules"]["main"]]
    assert [path.removeprefix("./") in release for path in named] == [True] * 3


def test_every_licence_is_given_in_full(release):
    parts = re.split(r"={78}\n", release["licences.txt"].decode())[1:]
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    assert {"PyScript: codedent\n", "MicroPython: re1.5\n"} <= set(texts)
    for name, text in texts.items():
        assert re.search(r"(?i)permission|redistribution", text), name
        assert "Copyright" in text
        assert not re.search(r"<year>|Internet Systems", text), name


def test_make_says_first_what_is_too_old_or_missing(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.1.0")
    (tmp_path / "node").chmod(0o755)
    settings = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    command = ["make", "play", "PYTHON=python2.1"]
    result = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Python 3.11 or later" in result.stderr
    assert "Node 20 or later, but found v18.1.0" in result.stderr
