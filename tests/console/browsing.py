"""Enough of a browser to fill in and submit the forms that the pages really have."""

from __future__ import annotations

from urllib.parse import urljoin

from fastapi.testclient import TestClient
from lxml import html


def words(element) -> str:
    return " ".join(element.text_content().split())


class Page:
    def __init__(self, client: TestClient, response) -> None:
        self.client, self.response, self.status = client, response, response.status_code
        self.tree, self.path = html.fromstring(response.text), response.url.path

    @property
    def text(self) -> str:
        return words(self.tree.find(".//main"))

    def texts(self, xpath: str) -> list[str]:
        return [words(each) for each in self.tree.xpath(xpath)]

    def value(self, name: str) -> str:
        return self.tree.xpath("//*[@name=$name]", name=name)[0].value

    def link(self, label: str) -> str:
        href = next(each.get("href") for each in self.tree.iter("a") if label in words(each))
        return urljoin(str(self.response.url), href)

    def follow(self, label: str) -> Page:
        return Page(self.client, self.client.get(self.link(label)))

    def press(self, label: str, fields: dict | None = None, files: list | None = None) -> Page:
        buttons = [each for each in self.tree.iter("button") if label in (words(each), each.get("aria-label"))]
        assert buttons, f"no button {label!r} in: {self.text}"
        form, data = next(buttons[0].iterancestors("form")), {}
        for name, value in form.form_values():
            data.setdefault(name, []).append(value)
        assert set(fields or ()) <= set(form.inputs.keys()), "the form has no such box"
        data |= (fields or {}) | ({buttons[0].get("name"): buttons[0].get("value")} if buttons[0].get("name") else {})
        if form.method == "GET":
            return Page(self.client, self.client.get(self.path, params=data))
        return Page(self.client, self.client.post(form.get("action"), data=data, files=files))
