"""The API's reference page, made from its OpenAPI schema without any script from the internet."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from guard.doors.web.api import request_shapes

SCHEMA_PATH = "/api/openapi.json"
_templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)


def _type_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " or ".join(map(_type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(str, schema["enum"]))
    if schema.get("type") == "array":
        return f"list of {_type_of(schema.get('items', {}))}"
    return str(schema.get("title") if "properties" in schema else schema.get("type", "anything"))


def _page(request: Request) -> HTMLResponse:
    page = _templates.get_template("reference.html")
    return HTMLResponse(page.render(api=request.app.openapi(), type_of=_type_of, schema_path=SCHEMA_PATH))


def install(app: FastAPI) -> None:
    app.add_api_route("/api/docs", _page, include_in_schema=False)
    made = app.openapi

    def api_alone() -> dict[str, Any]:
        """The pages are no part of the API, and a wrong request is answered like any other refusal."""
        schema = made()
        schema["paths"] = {path: each for path, each in schema["paths"].items() if path.startswith("/api/")}
        shapes = schema["components"]["schemas"]
        shapes["HTTPValidationError"] = {"type": "object", "properties": {"detail": {"type": "string"}}}
        shapes.update(request_shapes())
        for name in [each for each in shapes if each == "ValidationError" or each.startswith("Body_")]:
            if f"/{name}'" not in str(schema["paths"]):
                del shapes[name]
        return schema

    app.openapi = api_alone  # type: ignore[method-assign]
