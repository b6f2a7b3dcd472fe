"""The command's words for a Python function's keywords."""

import re

POSITIONAL = {"part", "job", "jobs", "log", "clouds", "table", "surrogate", "histories", "name"}
# A flag is its keyword without the unit, but for these.
FLAGS = {"cell_mm": "cell-mm", "inputs": "set", "columns": "column", "models": "model", "further_inputs": "input"}
FLAGS |= {"touched_mm": "touch", "heat_input_kj_mm": "heat-input"}


def flag(keyword: str) -> str:
    return "--" + FLAGS.get(keyword, re.sub(r"_(mm|mm_s|m_min|c|s|w|percent)$", "", keyword).replace("_", "-"))
