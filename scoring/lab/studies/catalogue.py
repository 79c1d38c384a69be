"""Every study by its public name."""

from typing import Any

from scoring.lab.studies.bannister.report import BANNISTER
from scoring.lab.studies.kokkorakis.report import KOKKORAKIS
from scoring.lab.studies.stiglic.report import STIGLIC
from scoring.lab.studies.study import Study
from scoring.lab.studies.tang.report import TANG
from scoring.lab.studies.wilkinson.report import WILKINSON

STUDIES: dict[str, Study[Any, Any]] = {
    "stiglic": STIGLIC,
    "kokkorakis": KOKKORAKIS,
    "wilkinson": WILKINSON,
    "tang": TANG,
    "bannister": BANNISTER,
}
