"""What is worth knowing beside the advice, in the order that it is shown."""

from scoring.advice.guidance import living, measurements, programme, scores
from scoring.advice.rule import Guidance

GUIDANCE: tuple[Guidance, ...] = (
    *living.SAFETY,
    *measurements.GUIDANCE,
    *scores.GUIDANCE,
    *programme.GUIDANCE,
    *living.HABITS,
)
