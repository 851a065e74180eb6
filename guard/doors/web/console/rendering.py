"""Turns a template into a page. Everything that is put into one is escaped."""

from __future__ import annotations

from datetime import date, datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from guard.deciding.inheriting import reach
from guard.domain.scope import is_scope
from guard.doors.web.console import links, words
from guard.doors.web.state import state_of
from guard.intake.reach import coming, unreached
from guard.kinds import read_back
from guard.language.wording import day_in_words
from guard.services.days import zone

FOLDER = Path(__file__).parent


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "matter_url": links.matter_url,
        "with_query": links.with_query,
        "read_back": read_back,
        "unreached": unreached,
        "coming": coming,
        "is_scope": is_scope,
        "reach": reach,
        "words": words,
        "counted": words.counted,
    }
    return environment


def render(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    state, visit, matter = state_of(request), getattr(request.state, "visit", None), values.get("matter")
    locale = matter.locale if matter else "en-GB"
    clock = zone(matter.timezone if matter else None, state.firm.settings.timezone)

    def day(value: date) -> str:
        return day_in_words(value.astimezone(clock).date() if isinstance(value, datetime) else value, locale)

    def moment(value: datetime) -> str:
        return f"{day(value)}, {value.astimezone(clock):%H:%M}"

    common = {
        "visit": visit,
        "path": request.url.path,
        "demo": state.demo,
        "acts": state.firm.acts,
        "done": words.DONE.get(request.query_params.get("done", "")),
        "problem": None,
        "constraint_url": partial(links.constraint_url, state.firm),
        "day": day,
        "moment": moment,
    }
    return HTMLResponse(_environment().get_template(f"{template}.html").render(common | values), status)
