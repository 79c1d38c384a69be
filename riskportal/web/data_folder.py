"""Where a deployment keeps what it must not lose."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("RISKPORTAL_DATA") or platformdirs.user_data_dir("riskportal")
    return Path(chosen).expanduser().resolve()
