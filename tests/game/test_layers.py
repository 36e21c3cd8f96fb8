"""The shape of src/: includes run one way, with no circles, and each device has one layer."""

import re
import unittest
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from posixpath import dirname, join, normpath, splitext

from harness import main

SOURCE = Path(__file__).parents[2] / "src"

# What each layer may include, and through them whatever they may.
BELOW: dict[str, list[str]] = {
    "core": [],
    "physics": ["core"],
    "vehicle": ["physics"],
    "road": ["vehicle"],
    "racing": ["road"],
    "world": ["physics"],
    "traffic": ["world", "road"],
    "city": ["traffic", "racing"],
    "race": ["racing", "world"],
    "accident": ["road", "world"],
    "camera": ["vehicle"],
    "input": ["core"],
    "draw": ["store"],
    "view": ["city", "race", "accident", "camera", "draw"],
    "ui": ["input", "draw"],
    "render": ["draw"],
    "platform": ["input"],
    "audio": ["core"],
    "store": ["core"],
    "profile": ["input", "draw", "race"],
    "screens": ["view", "ui", "profile"],
    "app": ["screens", "render", "platform", "audio"],
}

LEVELS = ("city/", "race/", "accident/", "traffic/")
LEVEL_VIEWS = ("view/city/", "view/race/", "view/accident/", "view/map/")
SOURCES = ("world/classic/", "world/lands/", "world/osm/")
MAX_FILES = 32  # .c and .h, directly in one folder

TYPE_DEFINITION = re.compile(r"""
      ^\}\ (\w+);                                # the end of a typedef's body
    | ^typedef\ [^;({]*(?:\{[^{}\n]*\}\ )?\b(\w+)(?:\[[^;]*\])?;  # a typedef on one line
    | ^typedef\ [^;({]*?(?:\(\*(\w+)\)|\b(\w+))\(  # a function type, or a pointer to one
    | ^(?:typedef\ )?((?:struct|union|enum)\ \w+)\ \{  # a tag with its body
""", re.MULTILINE | re.VERBOSE)

SYSTEM_LAYERS = ("store", "platform")  # the only ones that a new operating system changes
PORTABLE_HEADER = re.compile(r"""
      (assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|time)\.h
    | (glib|glib/gstdio|geos_c|jansson|zlib|stb_\w+|cairo-\w+)\.h
    | (AL|alsa|cglm|fontconfig|glad|libxml|pango|protobuf-c)/.+
""", re.VERBOSE)
# What portable headers declare too on POSIX systems, GLib's calls for Unix, and system paths.
POSIX_ONLY = re.compile(r"""
      (?<![\w.>])(?:access|chdir|chmod|close|fdopen|fileno|fork|[fl]?stat|fsync|getpid|isatty|kill
        |mkdir|mkstemp|nanosleep|popen|raise|realpath|rmdir|setenv|sigaction|signal|unlink
        |u?sleep|pthread_\w+|g_unix_\w+|g_spawn_\w+_fds)\(
    | \b(?:pid_t|ssize_t|S_IS[A-Z]+|STD[A-Z]+_FILENO|O_RDONLY|O_RDWR|O_WRONLY)\b
    | "/(?:dev|etc|proc|sys|tmp|usr)\b
""", re.VERBOSE)

Tree = dict[str, str]  # the text of each file, by its path under src/
Include = tuple[str, str]  # the paths of the including file and of the included one

TREE: Tree = {path.relative_to(SOURCE).as_posix(): path.read_text("utf-8")
              for path in sorted(SOURCE.rglob("*.[ch]"))}


def layer_of(path: str) -> str:
    return path.split("/")[0]


def module_of(path: str) -> str:
    return splitext(path)[0]


def includes(tree: Tree) -> list[Include]:
    """Those of the project's own headers, whether named from src/ or from the including file."""
    found = []
    for path, text in tree.items():
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
            beside = normpath(join(dirname(path), name))
            if beside in tree:
                found.append((path, beside))
            elif layer_of(name) in BELOW:
                found.append((path, normpath(name)))
    return found


def reachable(graph: Mapping[str, Iterable[str]], start: str) -> set[str]:
    seen, waiting = {start}, [start]
    while waiting:
        fresh = set(graph.get(waiting.pop(), ())) - seen
        seen |= fresh
        waiting += fresh
    return seen


# ---- Checks. Each returns the offenders.


def upward_includes(tree: Tree) -> list[Include]:
    return [(path, header) for path, header in includes(tree)
            if layer_of(header) not in reachable(BELOW, layer_of(path))]


def circular_includes(tree: Tree, unit_of: Callable[[str], str]) -> list[Include]:
    """Those that lie on a circle of units, such as folders or modules."""
    crossings = [(path, header) for path, header in includes(tree)
                 if unit_of(path) != unit_of(header)]
    graph = defaultdict(set)
    for path, header in crossings:
        graph[unit_of(path)].add(unit_of(header))
    below = {unit: reachable(graph, unit) for unit in graph}
    return [(path, header) for path, header in crossings
            if unit_of(path) in below.get(unit_of(header), ())]


def source_includes(tree: Tree) -> list[Include]:
    return [(path, header) for path, header in includes(tree)
            if header.startswith(SOURCES) and layer_of(path) != "world"]


def levels_in_shared_view(tree: Tree) -> list[Include]:
    return [(path, header) for path, header in includes(tree)
            if layer_of(path) == "view" and not path.startswith(LEVEL_VIEWS)
            and header.startswith(LEVELS + LEVEL_VIEWS)]


def repeated_types(tree: Tree) -> dict[str, list[str]]:
    headers = defaultdict(list)
    for path, text in tree.items():
        if path.endswith(".h"):
            for name in {"".join(groups) for groups in TYPE_DEFINITION.findall(text)}:
                headers[name].append(path)
    return {name: paths for name, paths in headers.items() if len(paths) > 1}


def crowded_folders(tree: Tree) -> dict[str, int]:
    counts = Counter(dirname(path) for path in tree)
    return {folder: count for folder, count in counts.items() if count > MAX_FILES}


def posix_uses(tree: Tree) -> list[tuple[str, str]]:
    found = []
    for path, text in tree.items():
        if layer_of(path) not in SYSTEM_LAYERS:
            headers = re.findall(r"^\s*#\s*include\s*<(.+?)>", text, re.MULTILINE)
            found += [(path, name) for name in headers if not PORTABLE_HEADER.fullmatch(name)]
            found += [(path, use) for use in POSIX_ONLY.findall(text)]
    return found


def layers_matching(pattern: str) -> set[str]:
    return {layer_of(path) for path, text in TREE.items() if re.search(pattern, text)}


class Layers(unittest.TestCase):
    maxDiff = None

    def test_every_folder_is_a_layer(self) -> None:
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()}, set(BELOW))

    def test_includes_only_reach_down(self) -> None:
        self.assertTrue(includes(TREE))
        self.assertEqual(upward_includes(TREE), [])

    def test_no_folders_include_each_other(self) -> None:
        self.assertEqual(circular_includes(TREE, dirname), [])

    def test_no_modules_include_each_other(self) -> None:
        self.assertEqual(circular_includes(TREE, module_of), [])

    def test_only_the_world_includes_its_sources(self) -> None:
        self.assertEqual(source_includes(TREE), [])

    def test_shared_view_code_includes_no_level(self) -> None:
        self.assertEqual(levels_in_shared_view(TREE), [])

    def test_no_type_is_defined_in_two_headers(self) -> None:
        self.assertEqual(repeated_types(TREE), {})

    def test_no_folder_is_crowded(self) -> None:
        self.assertEqual(crowded_folders(TREE), {})

    def test_only_store_and_platform_need_posix(self) -> None:
        self.assertEqual(posix_uses(TREE), [])

    def test_only_render_calls_opengl(self) -> None:
        self.assertEqual(layers_matching(r"\bgl[A-Z]\w+\(|[<\"](?:glad|GL)/"), {"render"})

    def test_only_platform_calls_glfw_and_egl(self) -> None:
        self.assertEqual(layers_matching(r"\b(?:glfw|egl)[A-Z]\w+\(|[<\"](?:GLFW|EGL)/"),
                         {"platform"})

    def test_only_audio_calls_openal(self) -> None:
        self.assertEqual(layers_matching(r"\balc?[A-Z]\w+\(|[<\"](?:AL|alsa)/"), {"audio"})


def tree_of(*edges: Include) -> Tree:
    tree = {path: "" for edge in edges for path in edge}
    for path, header in edges:
        tree[path] += f'#include "{header}"\n'
    return tree


class Checks(unittest.TestCase):
    """Each check finds its fault in a made-up tree, and passes what is allowed."""

    def test_an_upward_include_is_found_however_it_is_written(self) -> None:
        for name in ('"app/b.h"', "<app/b.h>", '"../../app/b.h"', '"core/../app/b.h"'):
            tree = {"core/x/a.c": f"#include {name}\n", "app/b.h": '#include "core/c.h"\n'}
            self.assertEqual(upward_includes(tree), [("core/x/a.c", "app/b.h")], name)

    def test_a_circle_through_a_parent_folder_is_found(self) -> None:
        circle = [("ui/a.c", "ui/x/b.h"), ("ui/x/c.c", "ui/y/d.h"), ("ui/y/e.c", "ui/f.h")]
        allowed = [("ui/a.c", "core/g.h"), ("ui/a.c", "ui/f.h")]
        self.assertCountEqual(circular_includes(tree_of(*circle, *allowed), dirname), circle)
        self.assertEqual(circular_includes(tree_of(*circle[1:], *allowed), dirname), [])

    def test_a_circle_of_modules_is_found(self) -> None:
        circle = [("ui/a.c", "ui/b.h"), ("ui/b.c", "ui/a.h")]
        allowed = [("ui/a.c", "ui/a.h"), ("ui/c.c", "ui/a.h")]
        self.assertCountEqual(circular_includes(tree_of(*circle, *allowed), module_of), circle)
        self.assertEqual(circular_includes(tree_of(circle[0], *allowed), module_of), [])

    def test_the_classic_generator_is_found_outside_the_world(self) -> None:
        fault = ("city/a.c", "world/classic/b.h")
        tree = tree_of(fault, ("world/c.c", "world/classic/b.h"), ("city/a.c", "world/c.h"))
        self.assertEqual(source_includes(tree), [fault])

    def test_a_level_is_found_in_shared_view_code(self) -> None:
        faults = [("view/a.h", "city/b.h"), ("view/props/c.c", "race/track/d.h"),
                  ("view/e.c", "view/city/f.h")]
        tree = tree_of(*faults, ("view/map/g.c", "city/b.h"), ("view/a.h", "world/h.h"))
        self.assertCountEqual(levels_in_shared_view(tree), faults)

    def test_a_type_in_two_headers_is_found_in_any_form(self) -> None:
        first = "typedef struct {\n    int x;\n} Name;\n"
        for second in (first, "typedef enum { A, B } Name;", "typedef struct Name Name;",
                       "typedef int *Name;", "typedef float Name[3];",
                       "typedef char *Name(int x);", "typedef void (*Name)(int x);"):
            tree = {"ui/a.h": first, "core/b.h": second, "core/b.c": first}
            self.assertEqual(repeated_types(tree), {"Name": ["ui/a.h", "core/b.h"]}, second)

    def test_a_struct_may_be_declared_in_one_header_and_defined_in_one_other(self) -> None:
        body = "struct Name {\n    int x;\n};\n"
        tree = {"ui/a.h": "typedef struct Name Name;\n", "ui/b.h": body}
        self.assertEqual(repeated_types(tree), {})
        self.assertEqual(repeated_types(tree | {"ui/c.h": body}),
                         {"struct Name": ["ui/b.h", "ui/c.h"]})

    def test_posix_is_found_outside_its_layers(self) -> None:
        for text in ("#include <unistd.h>", "# include <sys/mman.h>", "#include <glib-unix.h>",
                     "#include <signal.h>", "if (unlink(path))", "g_unix_open_pipe(ends)",
                     'fopen("/proc/self/statm", "r")'):
            tree = {"ui/a.c": text, "store/b.c": text, "platform/c.c": text}
            self.assertEqual([path for path, _ in posix_uses(tree)], ["ui/a.c"], text)
        portable = "#include <stdio.h>\ng_unlink(path); screen->close(self); xml_open(name);"
        self.assertEqual(posix_uses({"ui/a.c": portable}), [])

    def test_a_crowded_folder_is_found(self) -> None:
        full = {f"ui/{number}.c": "" for number in range(MAX_FILES)}
        self.assertEqual(crowded_folders(full | {"ui/x/a.c": ""}), {})
        self.assertEqual(crowded_folders(full | {"ui/a.h": ""}), {"ui": MAX_FILES + 1})


if __name__ == "__main__":
    main()
