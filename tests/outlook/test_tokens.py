import time

import jwt
import pytest

from guard.microsoft.entra import MicrosoftError
from guard.microsoft.tokens import BadTokenError, Tokens
from tests.microsoft.entra import CLIENT_ID, TENANT, signing_key

TOM = "tom@firm.example"
OTHER = "00000000-1111-2222-3333-444444444444"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_good_token_names_the_person(microsoft):
    user = microsoft.entra.add_user(TOM, "Tom Okafor", ["Auditor"])
    who = Tokens(microsoft.settings()).from_access_token(microsoft.entra.access_token(TOM))
    assert (who.tenant_id, who.object_id, who.address, who.roles) == (TENANT, user.object_id, TOM, ("Auditor",))


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"aud": OTHER}, "another application"),
        ({"aud": f"api://guard.firm.example/{CLIENT_ID}"}, "requestedAccessTokenVersion"),
        ({"iss": f"https://sts.example/{TENANT}/"}, "another tenant"),
        ({"tid": OTHER}, "another tenant"),
        ({"exp": 1000}, "expired"),
        ({"exp": None}, "not one that Entra signed"),
        ({"nbf": int(time.time()) + 86400}, "not valid yet"),
        ({"scp": None}, "lacks the scope"),
        ({"scp": "User.Read access_as_user_too"}, "lacks the scope"),
        ({"oid": None}, "not one that Entra signed"),
        ({"key": "key-2"}, "does not publish"),
    ],
)
def test_a_wrong_claim_is_refused(microsoft, changes, problem):
    with pytest.raises(BadTokenError, match=problem):
        Tokens(microsoft.settings()).from_access_token(microsoft.entra.access_token(TOM, **changes))


def test_a_wrong_signature_is_refused(microsoft):
    tokens = Tokens(microsoft.settings())
    claims = jwt.decode(microsoft.entra.access_token(TOM), options={"verify_signature": False})
    ways = [(signing_key("key-2"), "RS256"), ("a shared secret of thirty-two bytes", "HS256"), (None, "none")]
    for token in [*(jwt.encode(claims, key, how, {"kid": "key-1"}) for key, how in ways), "", "a.b.c", "é"]:
        with pytest.raises(BadTokenError):
            tokens.from_access_token(token)


def test_keys_roll_over_without_entra_being_asked_for_every_unknown_one(microsoft):
    entra, clock = microsoft.entra, Clock()
    tokens = Tokens(microsoft.settings(), clock)
    tokens.from_access_token(old := entra.access_token(TOM))
    entra.published_keys = ["key-2"]
    for _ in range(3):
        with pytest.raises(BadTokenError):
            tokens.from_access_token(entra.access_token(TOM))
    assert entra.calls["keys"] == 1
    clock.now += 301
    assert tokens.from_access_token(entra.access_token(TOM)).address == TOM
    with pytest.raises(BadTokenError):
        tokens.from_access_token(old)


def test_the_last_good_keys_outlast_an_outage(microsoft):
    clock = Clock()
    tokens, token = Tokens(microsoft.settings(), clock), microsoft.entra.access_token(TOM)
    microsoft.entra.keys_down = True
    with pytest.raises(MicrosoftError, match="could not be fetched"):
        tokens.from_access_token(token)
    for down in (False, True):
        microsoft.entra.keys_down = down
        clock.now += 4000
        assert tokens.from_access_token(token).address == TOM
    assert microsoft.entra.calls["keys"] == 3
