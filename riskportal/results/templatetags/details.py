from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def details(content: SafeString, summary: str, note: str = "") -> SafeString:
    """Content that opens on request, with no script. Blank content shows nothing."""
    if not content.strip():
        return SafeString()
    context = {"content": content, "summary": summary, "note": note}
    return render_to_string("results/parts/details.html", context)
