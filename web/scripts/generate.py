#!/usr/bin/env python3
"""Writes web/src/generated: the C API's layouts, functions and constants as the compiler sees them, and the settings'
types from the one table. Needs `emcc` on PATH."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
from generate_settings import Setting, read_sections  # noqa: E402

Node = dict[str, Any]
SCALARS = {"float": "f32", "double": "f64", "_Bool": "bool", "bool": "bool", "uint8_t": "u8", "uint16_t": "u16",
           "int": "i32", "uint32_t": "u32", "size_t": "u32", "AmbleMoveId": "u32", "AmbleBodyId": "id"}
WIDE = {"int64_t", "uint64_t", "AmbleBodyId", "AmbleMeshId"}


def ask_compiler(flag: str) -> str:
    command = ["emcc", "-fsyntax-only", "-Xclang", flag, f"-I{ROOT}/include", "-xc", f"{ROOT}/web/native/callbacks.c"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def field_type(c_type: str) -> str:
    if "*" in c_type:
        return "pointer"
    element, is_array, _ = c_type.removeprefix("struct ").partition("[")
    return SCALARS.get(element, element) + ("[]" if is_array else "")


def layouts() -> dict[str, str]:
    """Each struct's offsets, as TypeScript, by its name."""
    found = {}
    dump = ask_compiler("-fdump-record-layouts-complete")
    for name, body, size in re.findall(r"\| struct (Amble\w+)\n(.*?)\[sizeof=(\d+)", dump, re.DOTALL):
        fields = [f"  {field}: {offset} as Offset<'{field_type(c_type)}'>,\n"
                  for offset, c_type, field in re.findall(r"(\d+) \|   (\S.*) (\w+)\n", body)]
        found[name] = f"export const {name} = {{\n  sizeof: {size},\n{''.join(fields)}}};"
    return found


def signature(function: Node, structs: set[str]) -> str:
    """WebAssembly passes a struct by its address, and returns one through an address that comes first."""
    def passed(c_type: str) -> str:
        return "bigint" if c_type in WIDE else "boolean" if c_type in ("bool", "_Bool") else "number"

    result = function["type"]["qualType"].partition("(")[0].strip()
    parameters = [f"{p['name']}: {passed(p['type']['qualType'])}"
                  for p in function.get("inner", []) if p["kind"] == "ParmVarDecl"]
    if result in structs:
        parameters, result = ["result: number", *parameters], "void"
    returned = "void" if result == "void" else passed(result).replace("boolean", "0 | 1")
    return f"  {function['name']}({', '.join(parameters)}): {returned};"


def constants(declarations: list[Node]) -> dict[str, int]:
    def value_in(node: Node) -> int:
        return int(node["value"]) if "value" in node else value_in(node["inner"][0])

    found = {}
    for enum in (d for d in declarations if d["kind"] == "EnumDecl"):
        value = -1
        for constant in (c for c in enum["inner"] if c["kind"] == "EnumConstantDecl"):
            given = [part for part in constant.get("inner", []) if part["kind"].endswith("Expr")]
            found[constant["name"]] = value = value_in(given[0]) if given else value + 1
    return found


def c_api() -> list[str]:
    declarations = json.loads(ask_compiler("-ast-dump=json"))["inner"]
    structs, values = layouts(), constants(declarations)
    keys = {re.sub("^AMBLE_(KEY_)?", "", name).lower(): value for name, value in values.items()
            if re.match("AMBLE_(KEY|MOUSE|PAD)_", name)}
    version = json.loads((ROOT / "web/package.json").read_text())["version"]
    functions = [d for d in declarations if d["kind"] == "FunctionDecl" and d["name"].startswith("amble_")]
    return ["export type Offset<Field extends string> = number & { readonly field: Field };", *structs.values(),
            *(f"export const {name} = {value};" for name, value in values.items()),
            f"export const packageVersion = {json.dumps(version)};",
            f"export const keyNumbers = {json.dumps(keys)};",
            "export interface Functions {", *(signature(f, set(structs)) for f in functions), "}"]


def typed(setting: Setting, name: str) -> str:
    limits = f" From {setting.low} to {setting.high} {setting.unit}".rstrip() + "." if "number" in setting.kind else ""
    plain = "number" if limits else "boolean" if setting.kind == "flag" else "string"
    return (f"  /** {setting.help}{limits} The default is `{setting.default}`. */\n"
            f"  {name}: {' | '.join(map(json.dumps, setting.choices)) or plain};")


def settings_types() -> list[str]:
    sections = read_sections()
    every = [s for _, _, settings in sections for s in settings]
    profiles = re.findall(r'\{"(\w+)", \w+\}', (ROOT / "src/settings/profiles.cpp").read_text())
    lines = ["/** Every setting, grouped as in a profile file. */", "export interface SettingValues {"]
    for name, summary, settings in sections:
        fields = [typed(s, s.key.rpartition(".")[2]) for s in settings]
        lines += [f"/** {summary} */", f"readonly {name}: {{", *fields, "};"] if name else fields
    return [*lines, "}", "/** Every setting, by its dotted key. */", "export interface SettingTypes {",
            *(typed(s, json.dumps(s.key)) for s in every), "}",
            "/** The names of the built-in profiles. */",
            f"export const profileNames = {json.dumps(profiles)} as const;",
            f"export const doubleKeys = {json.dumps([s.key for s in every if s.type == 'double'])};"]


def main() -> None:
    folder = ROOT / "web/src/generated"
    folder.mkdir(exist_ok=True)
    for name, lines in (("c.ts", c_api()), ("settings.ts", settings_types())):
        (folder / name).write_text("\n".join(["// Generated by web/scripts/generate.py.", *lines, ""]))


if __name__ == "__main__":
    main()
