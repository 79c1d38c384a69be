import gzip
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from scoring.lab.nhanes.download import DownloadError, download

TABLE = b"HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!! and so on"


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site" / "2001" / "DataFiles"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def fetch(site, tmp_path, monkeypatch):
    monkeypatch.setattr("scoring.lab.nhanes.download.CYCLES", (2001,))
    handler = partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        source = f"http://127.0.0.1:{server.server_port}"

        def only(*tables):
            monkeypatch.setattr("scoring.lab.nhanes.download._WANTED", tables)
            download(tmp_path / "data", source)

        yield only
        server.shutdown()


def test_a_table_is_fetched_under_cdcs_name_and_kept_gzipped(site, fetch, tmp_path):
    (site / "L10_B.xpt").write_bytes(TABLE)
    fetch("GHB", "OGTT")  # the second did not exist yet in 2001
    assert gzip.decompress((tmp_path / "data" / "L10_B.xpt.gz").read_bytes()) == TABLE


def test_a_failed_download_resumes_without_fetching_anything_twice(site, fetch, tmp_path):
    (site / "DEMO_B.xpt").write_bytes(TABLE)
    with pytest.raises(DownloadError, match=r"BMX_B\.xpt.*404"):
        fetch("DEMO", "BMX")
    (site / "DEMO_B.xpt").rename(site / "BMX_B.xpt")
    fetch("DEMO", "BMX")
    assert {path.name for path in (tmp_path / "data").iterdir()} == {
        "DEMO_B.xpt.gz",
        "BMX_B.xpt.gz",
    }


def test_a_web_page_in_place_of_a_table_is_refused_and_not_kept(site, fetch, tmp_path):
    (site / "DEMO_B.xpt").write_text("<html>Page not found</html>")
    with pytest.raises(DownloadError, match="not a SAS transport file"):
        fetch("DEMO")
    assert not list((tmp_path / "data").iterdir())
