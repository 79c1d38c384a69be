"""Fetches NHANES tables from CDC, gzipping each and skipping those already in the folder."""

import gzip
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tqdm import tqdm

from scoring.lab.nhanes.participants import TABLES
from scoring.lab.nhanes.tables import CYCLES, table_name, table_path

CDC = "https://wwwn.cdc.gov/Nchs/Data/Nhanes/Public"
_WANTED = (*TABLES, "ALQ", "OCQ", "PFQ", "OGTT")  # only the studies read the last four
_FIRST_CYCLE = {"OGTT": 2005}
_TIMEOUT_SECONDS = 60
_TRANSPORT_HEADER = b"HEADER RECORD*******LIBRARY HEADER RECORD"


class DownloadError(OSError):
    pass


def _fetch(address: str) -> bytes:
    try:
        with urlopen(address, timeout=_TIMEOUT_SECONDS) as response:  # noqa: S310
            content: bytes = response.read()
    except (OSError, HTTPException, ValueError) as error:
        raise DownloadError(f"Could not fetch {address}: {error}. Run again to resume.") from error
    if not content.startswith(_TRANSPORT_HEADER):
        raise DownloadError(f"{address} is not a SAS transport file.")
    return content


def download(folder: Path, source: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    addresses = {
        path: f"{source.rstrip('/')}/{cycle}/DataFiles/{table_name(table, cycle)}.xpt"
        for table in _WANTED
        for cycle in CYCLES
        if cycle >= _FIRST_CYCLE.get(table, cycle)
        and not (path := table_path(folder, table, cycle)).exists()
    }
    for path, address in tqdm(addresses.items(), unit="table", disable=None, leave=False):
        # Renaming last means that an interrupted download never passes for a whole table.
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(gzip.compress(_fetch(address), compresslevel=1))
        unfinished.replace(path)
