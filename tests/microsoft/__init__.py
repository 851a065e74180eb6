"""A stand-in for Entra and Microsoft Graph on loopback, over real HTTPS, for the real msal and O365 libraries.

In a conftest.py:

    from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401

and in a test:

    microsoft.entra.add_user("anna@firm.example", "Anna Reyes", roles=["Administrator"])
    settings = microsoft.settings(public_url)               # or microsoft.environment(public_url), for a subprocess
    headers = microsoft.entra.bearer("anna@firm.example")   # for the guard's API
    microsoft.entra.at_keyboard = "anna@firm.example"       # who answers the next device or browser sign-in
    microsoft.graph.sent("guard@firm.example")              # what a mailbox sent, as EmailMessage objects

With `at_keyboard` unset, the sign-in page shows one button for each user, labelled with the address.
`tests.microsoft.serving` runs any ASGI app on a free port, with or without the stand-in's certificate.
"""
