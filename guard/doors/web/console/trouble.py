"""The page for anything that could not be done. It hands back whatever was typed."""

from __future__ import annotations

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from guard.doors.web.console.links import on_this_server, with_query
from guard.doors.web.console.rendering import render

_WRITTEN = ("says", "text", "body", "reason", "note", "reply")


def error_page(request: Request, status: int, sentence: str) -> Response:
    is_console_page = hasattr(request.state, "form")
    if status == 401 and request.method == "GET" and is_console_page:
        here = f"{request.url.path}?{request.url.query}".removesuffix("?")
        return RedirectResponse(with_query("/sign-in", next=here), 303)
    form = request.state.form if is_console_page else {}
    typed = [text for name in _WRITTEN if isinstance(text := form.get(name), str) and text.strip()]
    before = request.headers.get("referer", "").partition(f"://{request.headers.get('host')}")[2]
    if sentence == "Not Found":
        sentence = "There is no page at this address."
    elif status == 405:
        sentence = "That page opens only from its form. Go back to the matter and start again."
    back = on_this_server(before)
    return render(request, "trouble", status, status_code=status, sentence=sentence, typed=typed, back=back)
