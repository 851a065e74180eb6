"""A short way to check a draft against constraints that need no model."""

from guard.deciding import decide
from guard.reading import read_attachment
from tests.deciding.harlow import DAY, draft, matter
from tests.fakes import fake_reader


def decided(mail, *constraints):
    return decide(mail, matter(*constraints), DAY, fake_reader())


def verdict(mail, *constraints):
    return decided(mail, *constraints).verdict


def attaching(name, content, **fields):
    return draft("Please see attached.", attachments=(read_attachment(name, content),), **fields)
