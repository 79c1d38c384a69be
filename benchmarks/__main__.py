"""Runs the named benchmarks, or all of them, one after another. Each also runs alone, with options:

python -m benchmarks.checks --help
"""

import argparse
import os
import subprocess
import sys

NAMES = ("checks", "letters", "score2", "batch", "scale", "campaign", "memory", "export", "faults")

parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
names = parser.parse_args().names
if unknown := set(names) - set(NAMES):
    parser.error(f"no benchmark called {', '.join(unknown)}")
for name in names or NAMES:
    sys.stdout.write(f"\n== {name}\n")
    sys.stdout.flush()
    arguments = [os.environ.get("RISKPORTAL_NHANES", "")] if name == "export" else []
    if all(arguments):
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments], check=True)
    else:
        sys.stdout.write("Skipped: set RISKPORTAL_NHANES to the folder of NHANES files.\n")
