"""check_schema.py SCHEMAS FILE...: prints a line for each file of a mod that its schema refuses."""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator

schemas = Path(sys.argv[1])
for path in map(Path, sys.argv[2:]):
    schema = json.loads((schemas / f"{path.stem}.schema.json").read_bytes())
    error = next(Draft7Validator(schema).iter_errors(json.loads(path.read_bytes())), None)
    if error:
        print(f"{path}: {error.validator}: {error.message[:200]}")
