"""What is worth knowing beside the advice, in the order that it is shown."""

from dataclasses import replace

from scoring.advice.guidance import living, measurements, programme, scores
from scoring.advice.rule import Guidance

GUIDANCE: tuple[Guidance, ...] = (
    # Staying safe, and what a measured result means, matter more than any prediction.
    *(replace(item, before_figures=True) for item in (*living.SAFETY, *measurements.GUIDANCE)),
    *scores.GUIDANCE,
    *programme.GUIDANCE,
    *living.HABITS,
)
