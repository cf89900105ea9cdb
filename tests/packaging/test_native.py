"""The packages, and the C and C++ libraries as other projects see them."""

import re
import shutil

import pytest
from shell import run
from support import HARD, PAGES, PUZZLE, ROOT, SOLUTION, code_blocks, lines, nonet

EXAMPLES = ROOT / "examples"


def assert_solves(program, **variables):
    assert run(program, PUZZLE, cwd=program.parent, **variables) == lines(SOLUTION)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_the_deb_and_the_tarball(prefix, tmp_path):
    run("make", "-C", ROOT, "package")
    version = nonet("--version").stdout.split()[1]
    (deb,) = (ROOT / "dist").glob(f"nonet_{version}_*.deb")
    (made,) = (ROOT / "build" / "package").glob(f"nonet-{version}-*.tar.gz")
    tarball = ROOT / "dist" / made.name  # `make dist` leaves others there.
    run("dpkg-deb", "--extract", deb, tmp_path / "deb")
    run("tar", "-xf", tarball, "--strip-components=1", f"--one-top-level={tmp_path / 'tar'}")
    for root in (tmp_path / "deb" / "usr", tmp_path / "tar"):
        assert_solves(root / "bin" / "nonet")
        assert files_in(root) == files_in(prefix)
    assert "libstdc++" in run("dpkg-deb", "--field", deb, "Depends")


@pytest.mark.parametrize(
    ("compiler", "standard", "source"),
    [("cc", "c99", "solve.c"), ("c++", "c++20", "cmake/solve.cpp")],
)
def test_pkg_config(prefix, tmp_path, compiler, standard, source):
    flags = run(
        "pkg-config", "--cflags", "--libs", "nonet", PKG_CONFIG_PATH=prefix / "lib/pkgconfig"
    )
    strict = (f"-std={standard}", "-pedantic", "-Wall", "-Wextra", "-Werror")
    run(compiler, *strict, EXAMPLES / source, *flags.split(), "-o", tmp_path / "solve")
    assert_solves(tmp_path / "solve", LD_LIBRARY_PATH=prefix / "lib")


def test_the_code_in_the_docs_runs(prefix, tmp_path):
    headers = ("cstdio", "cstring", "iostream", "vector", "nonet/nonet.h", "nonet/nonet.hpp")
    source = lines(
        *(f"#include <{header}>" for header in headers),
        f'const char* text = "{PUZZLE}";',
        "const nonet::Grid puzzle = nonet::parse(text).puzzle;",
        "std::vector<nonet::Grid> load() { return {puzzle}; }",
    )
    blocks = [code for page in PAGES for kind, code in code_blocks(page) if kind in ("c", "cpp")]
    bodies = [re.sub(r"#include.*|int main\(\)", "", code) for code in blocks]
    source += lines("int main() {", *(f"{{{body}}}" for body in bodies), "}")
    (tmp_path / "docs.cpp").write_text(source)
    flags = (f"-I{prefix}/include", f"-L{prefix}/lib", "-lnonet", "-lnonet-c")
    run("c++", "-std=c++20", tmp_path / "docs.cpp", *flags, "-o", tmp_path / "docs")
    printed = run(tmp_path / "docs", LD_LIBRARY_PATH=prefix / "lib")
    assert f"unique {nonet(HARD).stdout}" in printed


def test_the_shared_library_exports_its_header_alone(prefix):
    library = prefix / "lib" / "libnonet-c.so"
    declared = re.findall(r"\b(nonet_\w+)\(", (prefix / "include/nonet/nonet.h").read_text())
    exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    later = {"nonet_explain", "nonet_free", "nonet_hint", "nonet_run"}
    versioned = {f"{name}@@NONET_{2 if name in later else 1}" for name in declared}
    assert set(exported) == {"NONET_1", "NONET_2"} | versioned
    assert "[libnonet-c.so.1]" in run("readelf", "--dynamic", library)


def test_find_package(prefix, tmp_path):
    source = shutil.copytree(EXAMPLES / "cmake", tmp_path / "source")
    run("cmake", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert_solves(tmp_path / "solve")


def test_fetch_content_builds_the_library_alone(repository, cached_flags, tmp_path):
    source = shutil.copytree(EXAMPLES / "cmake", tmp_path / "source")
    options = [f"-DNONET_URL=file://{repository}", f"-DFETCHCONTENT_BASE_DIR={tmp_path}"]
    run("cmake", "-S", source, "-B", tmp_path / "first", *options, *cached_flags)
    # The same again, from the one folder in which ccache knows the objects.
    build = tmp_path / "nonet-src" / "build"
    run("cmake", "-S", source, "-B", build, *options, *cached_flags)
    run("cmake", "--build", build, "--parallel", 2)
    assert_solves(build / "solve")
    assert not re.search("CLI11|fmt_|nlohmann|GTest", (build / "CMakeCache.txt").read_text())
    assert [path.name for path in (tmp_path / "nonet-build").rglob("libnonet*")] == ["libnonet.a"]
    run("cmake", "--install", build, "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists()


def test_the_man_page_has_every_word_of_every_help(prefix):
    page = prefix / "share/man/man1/nonet.1"
    assert run("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page) == ""
    text = run("groff", "-man", "-Tascii", "-P-cbou", page)
    commands = re.findall(r"^  (\w+)", nonet("--help").stdout, re.MULTILINE)
    assert re.findall(r"^   (\w+)$", text, re.MULTILINE) == commands
    for command in commands:
        section = re.search(rf"^   {command}\n(( {{4}}.*)?\n)+", text, re.MULTILINE)[0]
        usual = r"  (-h,--help|--version) .*|Usage:|Options:|Positionals:"
        described = re.sub(usual, "", nonet(command, "--help").stdout)
        assert "".join(section.split()) == command + "".join(described.split())
