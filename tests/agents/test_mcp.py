"""With the SDK's own client, against a real server."""

import json

import pytest
from mcp import Client, StdioServerParameters

from guard.doors.mcp.server import make_server
from guard.protocol.client import sign_in_file
from guard.services.access import OPERATOR
from guard.services.checking.agent_checks import NOT_OPEN
from tests.agents.harlow import ANNA, CLIENT, COUNSEL, GUARD, MARCUS, SECRET, TOM, cli, harlow, person
from tests.web.running import CLEAN, COURT, LEAK, STOPPED, SUBJECT

pytestmark = pytest.mark.anyio


@pytest.fixture
async def agent(laptop):
    async with Client(make_server()) as client:
        yield client


async def said(agent, tool, *, error=False, **arguments):
    result = await agent.call_tool(tool, arguments)
    assert result.is_error == error, result.content
    return "".join(each.text for each in result.content)


async def check(agent, body, **more):
    return await said(agent, "check_before_send", **({"to": [COUNSEL], "subject": SUBJECT, "body": body} | more))


async def test_from_a_clients_email_to_an_agent_being_stopped(server, laptop, sign_in):
    async with Client(StdioServerParameters(command=GUARD, args=["mcp"], env=laptop), mode="legacy") as agent:
        draft = "We can pay once Project Kestrel has closed."
        assert "guard login" in await check(agent, draft, error=True)
        sign_in(TOM)

        email = {"from": CLIENT, "to": [TOM], "subject": "One more thing", "body": f"Dear Tom,\n\n{SECRET}\n\nDana"}
        [proposal] = server.api("POST", "suggestions", **email)["proposals"]
        assert proposal["passage"] == SECRET
        assert await check(agent, draft) == ""

        server.firm.proposals.confirm(person(server.firm, ANNA), proposal["id"])
        sentence = await check(agent, draft)

    assert "Project Kestrel" in sentence and "client email" in sentence
    logged = [each for each in server.firm.audit.entries(OPERATOR) if each.kind == "check"]
    assert sorted((each.verdict, each.door, each.who.address) for each in logged) == [
        ("silent", "agent", TOM),
        ("warn", "agent", TOM),
    ]


async def test_the_tools_are_listed_before_sign_in_and_cost_under_2500_bytes(agent):
    tools = (await agent.list_tools()).tools
    assert [each.name for each in tools] == ["remember", "recall", "check_before_send"]
    whole = [each.model_dump(mode="json", by_alias=True, exclude_none=True) for each in tools]
    assert len((json.dumps(whole, separators=(",", ":")) + (agent.instructions or "")).encode()) < 2500
    for tool, habit in zip(tools, ("after a decision", "before acting", "before anything irreversible"), strict=True):
        assert habit in tool.description
        assert "Run: guard login" in await said(agent, tool.name, error=True)


async def test_remember_and_recall(agent, sign_in):
    sign_in()
    assert (await said(agent, "recall")).endswith("\nHAR-014: Harlow v Brightwater")
    assert await said(agent, "recall", matter="HAR-014") == "This matter has no notes yet."
    await said(agent, "remember", matter="har-014", key="strategy", text="Fight.")
    await said(agent, "remember", matter="HAR-014", key="strategy", text="Mediate first.")
    await said(agent, "remember", matter="HAR-014", key=None, text="The clerk refused the listing.")
    today = (await said(agent, "recall", matter="HAR-014", key="strategy"))[16:26]
    assert await said(agent, "recall", matter="HAR-014", key="strategy") == f"[strategy, Tom, {today}]\nMediate first."
    found = await said(agent, "recall", matter="HAR-014", key="", query="listings")
    assert found == f"[Tom, {today}]\nThe clerk refused the listing."
    for _ in range(3):
        await said(agent, "remember", matter="HAR-014", text="word " * 1900)
    assert (await said(agent, "recall", matter="HAR-014")).endswith("(2 more. Narrow it with a key or a query.)")


async def test_an_agent_proposes_and_nobody_is_warned(agent, server, sign_in):
    sign_in(ANNA)
    answer = await said(agent, "remember", matter="HAR-014", text=SECRET, propose=True, source="client call")
    assert answer.startswith("Proposed. It warns nobody until")
    [waiting] = server.firm.proposals.list(OPERATOR)
    assert (waiting.by_agent, waiting.constraint.source) == (True, "client call")
    assert await check(agent, "Project Kestrel is off.") == ""
    vague = await said(agent, "remember", matter="HAR-014", text="Be careful.", propose=True, error=True)
    assert vague.startswith("Nothing was recorded.") and "reported as unchecked" not in vague


async def test_every_part_of_a_draft_is_checked(agent, sign_in, tmp_path):
    sign_in()
    (letter := tmp_path / "Letter.txt").write_text(LEAK)
    (broken := tmp_path / "Terms.docx").write_bytes(b"PK\x03\x04 cut short")
    assert (await agent.call_tool("check_before_send", {"to": COUNSEL, "body": CLEAN})).content == []
    assert "Calloway" in await check(agent, CLEAN, attachments=[str(letter)])
    assert "Calloway" in await check(agent, LEAK, to=[CLIENT], bcc=f"Webb, Helen <{COUNSEL}>")
    assert "Calloway" in await check(agent, "<p>The Cal<b>loway</b> money</p>")
    assert "Calloway" in await check(agent, "Ask <Calloway> about it.")
    assert "Terms.docx" in await check(agent, CLEAN, attachments=[str(broken)])


@pytest.mark.parametrize(
    "wrong",
    [{"to": []}, {"cc": ["Helen"]}, {"attachment": ["a.txt"]}, {"attachments": ["missing.docx"]}, {"matter": "X-1"}],
)
async def test_a_call_that_cannot_be_checked_is_never_silence(agent, sign_in, wrong):
    sign_in()
    assert (await check(agent, CLEAN, error=True, **wrong)).startswith("This was not checked, so do not send it. ")


async def test_a_fault_on_the_server_and_signing_out_are_never_silence(agent, server, sign_in):
    sign_in()
    server.firm.agent_checks = None
    assert "do not send it" in await check(agent, CLEAN, error=True)
    sign_in_file().unlink()
    assert "guard login" in await check(agent, CLEAN, error=True)


async def test_a_matter_closed_to_agents_gives_one_answer_whatever_the_draft(agent, server, sign_in):
    sign_in(ANNA)
    server.firm.matters.open_to_agents(OPERATOR, "HAR-014", False)
    assert {await check(agent, CLEAN), await check(agent, LEAK), await check(agent, STOPPED, to=COURT)} == {NOT_OPEN}
    assert await check(agent, "Lunch?", to="sam@cafe.example", subject="Friday") == ""
    assert "HAR-014" not in await said(agent, "recall")
    real, invented = [await said(agent, "recall", matter=each, error=True) for each in ("HAR-014", "HAR-015")]
    assert real == invented.replace("015", "014")
    kinds = [each.kind for each in server.firm.audit.entries(OPERATOR)]
    assert (kinds.count("check"), kinds.count("agent_refused")) == (4, 3)


async def test_naming_an_open_matter_works_beside_a_closed_one_with_the_same_counsel(agent, server, sign_in):
    sign_in()
    server.firm.matters.save(OPERATOR, harlow().model_copy(update={"id": "HAR-099"}))
    assert await check(agent, CLEAN, subject="Harlow v Brightwater") == NOT_OPEN
    assert await check(agent, CLEAN, subject="Harlow v Brightwater", matter="HAR-014") == ""
    assert await check(agent, CLEAN, subject="HAR-099", matter="HAR-014") == NOT_OPEN


async def test_an_ethical_wall_holds_for_the_agent_as_for_the_person(agent, sign_in):
    sign_in(MARCUS)
    assert await check(agent, CLEAN) == ""
    assert await check(agent, LEAK) == "Do not send this. Ask the person you are working for to check it themselves."


def test_the_server_itself_keeps_a_closed_matter_from_any_client(server):
    server.firm.matters.open_to_agents(OPERATOR, "HAR-014", False)
    answers = [
        server.api("POST", "agent/check", ANNA, to=[COURT], subject=SUBJECT, body=body, client="outlook")
        for body in (CLEAN, LEAK, STOPPED)
    ]
    assert len({json.dumps(each | {"check_id": None}) for each in answers}) == 1
    assert not any(word in str(answers) for word in ("Calloway", "Nightjar", "HAR-014", "refinancing", "client call"))
    for path, body in (("notes", {"text": "x"}), ("recall", {}), ("proposals", {"says": SECRET})):
        assert server.call("POST", f"/api/v1/agent/{path}", ANNA, json={"matter": "HAR-014"} | body).status_code == 404
        assert server.call("POST", f"/api/v1/agent/{path}", None, json={"matter": "HAR-014"} | body).status_code == 401
    assert server.api("GET", "agent/matters", ANNA) == []


def test_the_config_names_the_settings_that_a_host_would_drop(laptop):
    entry = json.loads(cli("mcp", "--config")[1])["mcpServers"]["guard"]
    assert (entry["args"], entry["env"]) == (["mcp"], laptop)
