"""`guard doctor`: tries each thing that the server depends on, and says how to mend what fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import jwt
import requests

from guard.domain.unchecked import WhenUnchecked
from guard.doors.cli.doctor_addin import Said, State, host_faults, proxy_faults, registration_faults
from guard.doors.cli.doctor_large_model import large_model
from guard.doors.cli.misspelt import ignored_lines, unknown_settings
from guard.doors.web.running import check_settings
from guard.doors.web.settings import ServerSettings
from guard.errors import GuardError
from guard.microsoft.entra import Entra, Https, MicrosoftError, unreachable
from guard.microsoft.graph import Graph, mailbox_path
from guard.microsoft.service_mailbox import ServiceMailbox
from guard.microsoft.settings import OutlookSettings
from guard.microsoft.tokens import CLOCK_SKEW, Tokens
from guard.models.factory import reader_for
from guard.models.question import Question, Task
from guard.protocol.client import DESCRIPTION_PATH, Client, sign_in_file
from guard.services.access import OPERATOR
from guard.services.empty_store import empty_store_warning
from guard.services.firm import Firm
from guard.services.people.directory import Person
from guard.settings import Settings

MAILBOXES_TRIED = 25
_FOR_LISTS = {
    "GroupMember.Read.All": {"Group.Read.All", "Directory.Read.All"},
    "User.ReadBasic.All": {"User.Read.All", "Directory.Read.All"},
    "OrgContact.Read.All": {"Directory.Read.All"},
}
_SCOPE_IT = "in Exchange with New-ManagementRoleAssignment, which can take two hours to apply"
_CUSTOMISE = "If Exchange refuses that, first run Enable-OrganizationCustomization."
_FOR_HOLD = (
    "`hold` does not hold offline mail, or mail sent from Word or Explorer, without three policies that cannot be "
    "tested from here: OnSendAddinsEnabled, Mac's OnSendAddinsWaitForLoad and Simple MAPI. See the Outlook page."
)


@dataclass(frozen=True, slots=True)
class Result:
    state: State
    subject: str
    text: str


def examine(outsider: str | None = None, notify: str | None = None) -> Iterator[Result]:
    doctor = _Doctor(outsider, notify)
    steps: dict[str, Callable[[], Said]] = {
        "settings": doctor.settings,
        "store": doctor.store,
        "model": doctor.model,
        "large model": large_model,
        "Entra": doctor.entra,
        "clock": doctor.clock,
        "registration": doctor.registration,
        "permissions": doctor.permissions,
        "Sent Items": doctor.sent_items,
        "notices": doctor.notices,
        "server": doctor.server,
        "sign-in": doctor.sign_in,
    }
    for subject, step in steps.items():
        try:
            for state, text in step():
                yield Result(state, subject, text)
        except _NotTriedError:
            yield Result("note", subject, "Not tried until the failure above is mended.")
        except GuardError as error:
            yield Result("FAIL", subject, str(error))


class _NotTriedError(Exception):
    pass


class _Doctor:
    def __init__(self, outsider: str | None, notify: str | None) -> None:
        self._outsider, self._notify = outsider, notify
        self._outlook: OutlookSettings | None = None
        self._graph: Graph | None = None
        self._roles: set[str] = set()
        self._enrolled: list[Person] = []

    def settings(self) -> Said:
        for fault in ignored_lines():
            yield "FAIL", fault
        for each in unknown_settings():
            yield "FAIL" if each.meant else "note", str(each)
        outlook = OutlookSettings.load()
        outlook.require_entra()
        self._outlook = outlook
        check_settings(outlook, ServerSettings.load())
        if not str(outlook.public_url).startswith("https://"):
            yield "FAIL", "Outlook loads add-ins over HTTPS alone. Give GUARD_PUBLIC_URL an https:// address."
        else:
            yield "ok", f"{outlook.public_url}; mail that cannot be checked: {outlook.when_unchecked}."
        yield from host_faults(outlook)
        if outlook.when_unchecked == WhenUnchecked.HOLD:
            yield "note", _FOR_HOLD

    def store(self) -> Said:
        with Firm.open(create=False) as firm:
            self._enrolled = [each for each in firm.people.list(OPERATOR) if each.object_id and each.address]
            self._enrolled = [each for each in self._enrolled if each.active]
            yield "ok", f"{firm.store.name}; people enrolled: {len(self._enrolled)}."
            if warning := empty_store_warning(firm):
                yield "WARN", warning
            if unlinked := firm.people.unlinked(OPERATOR):
                yield "note", f"On a team but not enrolled: {_some(unlinked)}. See: guard people --help"

    def model(self) -> Said:
        reader = reader_for(Settings.load())
        reader.load()
        statement = "The goods were delivered late."
        asked = [
            Question(Task.POSITION, statement, each) for each in ("We admit that the goods arrived late.", "Lunch?")
        ]
        if any(
            said <= unsaid for said, unsaid in (ask(asked) for ask in (reader.skim, reader.glance, reader.read_closely))
        ):
            raise GuardError("It loads, but misreads a plain sentence. Empty GUARD_CACHE_FOLDER and reinstall.")
        yield "ok", f"Loaded {reader.models.version}, which reads a test sentence correctly."
        forms = reader.write_forms("Never offer more than $5,000.")
        if not forms or "max: $5,000" not in forms[0].forms:
            raise GuardError("It misreads a plain instruction. Empty GUARD_CACHE_FOLDER and reinstall.")
        yield "ok", "The model that reads instructions reads a test note correctly."

    def entra(self) -> Said:
        outlook = self._settings()
        keys, entra = Tokens(outlook).fetch_keys(), Entra(outlook)
        try:
            token = entra.graph_token()
        except MicrosoftError as error:
            if error.status != 401:
                raise
            remedy = (
                "Check GUARD_CLIENT_ID, and that the secret (its value, not its id) or certificate has not expired."
            )
            raise GuardError(f"{error} {remedy}") from None
        self._graph = Graph(outlook, entra.graph_token, patience=10)
        # Read and not trusted: only Graph can validate its tokens.
        self._roles = set(jwt.decode(token, options={"verify_signature": False}).get("roles", ()))
        yield "ok", f"Gave a token, and its signing keys ({keys})."

    def clock(self) -> Said:
        outlook, _ = self._settings(), self._connected()
        try:
            answer = Https(outlook).get(f"{outlook.authority}/v2.0/.well-known/openid-configuration")
            apart = abs(_now() - parsedate_to_datetime(answer.headers["Date"])).total_seconds()
        except (requests.RequestException, KeyError, ValueError):
            yield "note", "Entra did not give the time, so this machine's clock was not tested."
            return
        if apart > CLOCK_SKEW:
            raise GuardError(f"It is {apart:.0f} seconds from Entra's, so tokens may be refused. Turn on time sync.")
        yield "ok", "It agrees with Entra's."

    def registration(self) -> Said:
        outlook = self._settings()
        try:  # Graph lets an application read its own, with no permission
            application = self._connected().get(f"applications(appId='{outlook.client_id}')")
        except MicrosoftError as error:
            yield "note", f"{error} So it was not tested. Compare it with step 1 of the Outlook page."
            return
        yield from list(registration_faults(application, outlook, _now())) or [("ok", "It has all that sign-in needs.")]

    def permissions(self) -> Said:
        graph = self._connected()
        mail = sorted(each for each in self._roles if each.startswith(("Mail", "full_access")))
        missing = [name for name, wider in _FOR_LISTS.items() if not self._roles & {name, *wider}]
        if mail:
            remedy = f"Remove it and revoke its consent, then grant it for enrolled mailboxes alone {_SCOPE_IT}."
            yield "FAIL", f"{_some(mail)} is granted in Entra, which opens every mailbox in the tenant. {remedy}"
        if missing:
            remedy = "Add them as application permissions for Microsoft Graph, and grant admin consent."
            yield "FAIL", f"Distribution lists cannot be expanded without {_some(missing)}. {remedy}"
        else:
            for kind in ("groups", "users"):
                graph.get(kind, {"$top": "1", "$select": "id"})
        if spare := sorted(self._roles - {*mail, *_FOR_LISTS}):
            yield "note", f"The guard does not need {_some(spare)}. Remove it."
        if not (mail or missing):
            yield "ok", "Lists can be expanded, and no mail permission covers the whole tenant."

    def sent_items(self) -> Said:
        self._connected()
        if not self._settings().sent_items_seconds:
            yield "note", "GUARD_SENT_ITEMS_SECONDS is 0, so outcomes stay unknown and missed mail is not found."
            return
        tried = self._enrolled[:: len(self._enrolled) // MAILBOXES_TRIED + 1]
        if closed := [str(each.address) for each in tried if not self._can_read(str(each.object_id))]:
            remedy = f'Add them to the scope of "Application Mail.Read" {_SCOPE_IT}. {_CUSTOMISE}'
            yield "FAIL", f"These cannot be read: {_some(closed)}. {remedy}"
        elif tried:
            yield "ok", f"Readable in each enrolled mailbox tried ({len(tried)} of {len(self._enrolled)})."
        else:
            yield "note", "Nobody is enrolled yet, so no mailbox was tried. See: guard people --help"
        if not self._outsider:
            yield "note", "To prove that other mailboxes are closed, add --outsider ADDRESS."
        elif self._can_read(self._outsider, must_exist=True):
            yield "FAIL", f"{self._outsider} can be read. Narrow the scope {_SCOPE_IT}."
        else:
            yield "ok", f"{self._outsider} is closed to the guard."

    def notices(self) -> Said:
        outlook, graph = self._settings(), self._connected()
        if not outlook.service_mailbox:
            yield "FAIL", "No supervisor will be told that a draft is waiting. Set GUARD_SERVICE_MAILBOX."
        elif not self._notify:
            yield "note", f"To prove that {outlook.service_mailbox} can send, add --notify ADDRESS."
        else:
            try:
                ServiceMailbox(outlook, graph).send(self._notify, "A test from the guard", "Notices are working.", "/")
            except MicrosoftError as error:
                remedy = f'Grant "Application Mail.Send" for {outlook.service_mailbox} {_SCOPE_IT}.'
                raise GuardError(f"{error} {remedy}") from None
            yield "ok", f"A test notice was sent to {self._notify}."

    def server(self) -> Said:
        outlook = self._settings()
        try:
            about = Https(outlook, seconds=5).get(f"{outlook.public_url}{DESCRIPTION_PATH}").json()
        except requests.JSONDecodeError:
            about = None
        except requests.RequestException as error:
            yield "note", f"{unreachable(str(outlook.public_url), error)} Is `guard serve` running?"
            return
        if not isinstance(about, dict) or about.get("client_id") != outlook.client_id:
            raise GuardError(f"Something else answers at {outlook.public_url}. Check GUARD_PUBLIC_URL and the proxy.")
        yield "ok", f"{outlook.public_url} is this guard."
        try:
            yield from proxy_faults(outlook, ServerSettings.load().largest_request_mb)
        except requests.RequestException as error:
            raise unreachable(str(outlook.public_url), error) from None

    def sign_in(self) -> Said:
        outlook = self._settings()
        if not sign_in_file().exists() or (client := Client.signed_in()).server != outlook.public_url:
            yield "note", f"To test a person's token, first run: guard login {outlook.public_url}"
            return
        yield "ok", f"The server accepts the token of {client.request('GET', '/api/v1/me')['name']}."

    def _can_read(self, mailbox: str, *, must_exist: bool = False) -> bool:
        try:
            self._connected().get(f"{mailbox_path(mailbox)}/mailFolders/sentitems", {"$select": "id"})
        except MicrosoftError as error:
            if error.status == 404 and must_exist:
                raise GuardError(f"{mailbox} is not a mailbox, so that proves nothing. Name one that exists.") from None
            if error.status not in (403, 404):
                raise
            return False
        return True

    def _settings(self) -> OutlookSettings:
        if not self._outlook:
            raise _NotTriedError
        return self._outlook

    def _connected(self) -> Graph:
        if not self._graph:
            raise _NotTriedError
        return self._graph


def _now() -> datetime:
    return datetime.now(UTC)


def _some(names: list[str] | tuple[str, ...]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
