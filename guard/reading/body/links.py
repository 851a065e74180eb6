"""Links to files in cloud storage, which leave with the message although they are not in it."""

from __future__ import annotations

import re
from urllib.parse import parse_qs, unquote, urlsplit

from guard.domain.draft import Unread
from guard.reading.found import tidy

URL = re.compile(r"https?://[^\s<>\"]{4,2000}", re.I)
CLOUD_LINK = "is a link to cloud storage"
# A domain, with its subdomains, and what the rest of a link to shared files starts with there.
_SERVICES = {
    "sharepoint.com": ("SharePoint", r"/."),
    "sharepoint.us": ("SharePoint", r"/."),
    "1drv.ms": ("OneDrive", r"/."),
    "onedrive.live.com": ("OneDrive", r"/."),
    "drive.google.com": ("Google Drive", r"/."),
    "docs.google.com": ("Google Drive", r"/(?!forms)."),
    "dropbox.com": ("Dropbox", r"/(?:s|sh|scl|t|l|transfer)/"),
    "dropboxusercontent.com": ("Dropbox", r"/."),
    "box.com": ("Box", r"/(?:s|v|shared|file|folder)/"),
    "we.tl": ("WeTransfer", r"/."),
    "wetransfer.com": ("WeTransfer", r"/downloads/"),
    "sharefile.com": ("ShareFile", r"/(?:d-|d/|f/|share/|public/share|home/shared)"),
    "sharefile.eu": ("ShareFile", r"/(?:d-|d/|f/|share/|public/share|home/shared)"),
    "icloud.com": ("iCloud", r"/(?:iclouddrive|attachment|pages|numbers|keynote)"),
    "egnyte.com": ("Egnyte", r"/(?:dl|fl|dd|navigate)/"),
    "netdocuments.com": ("NetDocuments", r"/neweb2/|/\w+/"),
    "netvoyage.com": ("NetDocuments", r"/."),
    "cloudimanage.com": ("iManage", r"/."),
    "imanageshare.com": ("iManage", r"/."),
    "highq.com": ("HighQ", r"/.*(?:document|download)"),
    "acrobat.adobe.com": ("Adobe", r"/(?:id|link)/"),
    "mega.nz": ("MEGA", r"/(?:file|folder)/"),
}
_FILE_NAME = re.compile(r"[^/\\]{1,150}\.[a-z][a-z0-9]{1,4}", re.I)


def target_of(link: str) -> str:
    """The address behind Microsoft's Safe Links wrapper."""
    if "safelinks.protection.outlook.com" in link[:80]:
        return parse_qs(link.partition("?")[2]).get("url", [link])[0]
    return link


def cloud_link(link: str, label: str = "") -> Unread | None:
    try:
        parts = urlsplit(target_of(link.strip()).rstrip(".,;)]"))
    except ValueError:
        return None
    labels = (parts.hostname or "").split(".")
    service = _SERVICES.get(".".join(labels[-2:])) or _SERVICES.get(".".join(labels[-3:]))
    rest = parts.path + (f"?{parts.query}" if parts.query else "")
    if not service or not re.match(service[1], rest, re.I):
        return None
    for name in (tidy(label), tidy(unquote(parts.path.rpartition("/")[2]))):
        if _FILE_NAME.fullmatch(name) and not name.lower().endswith((".aspx", ".com")):
            return Unread(name, CLOUD_LINK)
    return Unread(f"A file on {service[0]}", CLOUD_LINK)
