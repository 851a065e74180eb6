import pytest

from guard.protocol.uploads import RETRY_SECONDS, UploadGoneError, Uploads
from guard.store.key import Key


def test_the_least_recently_used_upload_makes_room():
    uploads = Uploads(Key("secret"), capacity=3000)
    ids = []
    for name in ("a.txt", "b.txt", "a.txt", "c.txt"):
        upload = uploads.add("tom", name, b"Hello.")
        assert upload.document(60).passages[0].text == "Hello."
        ids.append(upload.id)
    assert (ids[0], uploads.get("tom", ids[0]).name) == (ids[2], "a.txt")
    with pytest.raises(UploadGoneError):
        uploads.get("tom", ids[1])


@pytest.mark.parametrize(("name", "content", "again"), [("a.txt", b"Hello.", False), ("a.pdf", b"%PDF-1.7", True)])
def test_only_what_was_unread_is_read_again_later(name, content, again):
    uploads = Uploads(Key("secret"), capacity=10**6)
    first = uploads.add("tom", name, content)
    first.document(60)
    first.added -= RETRY_SECONDS + 1
    assert (uploads.add("tom", name, content) is not first) == again
