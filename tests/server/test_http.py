"""What HTTP adds to the route table's answers, and the addresses that only a server has."""

import pytest

from spillebord import printing
from tests.serving import code_of


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/static/%2e%2e/errors.py", 404, "not-found"),
        ("GET", "/static/shell/%2e%2e/shell/base.css", 404, "not-found"),
        ("GET", "/texts/sv/shell.json", 404, "not-found"),
        ("GET", "/metrics", 404, "not-found"),
        ("POST", "/health", 405, "wrong-method"),
        ("POST", "/api/tables/AAAAA/live", 405, "wrong-method"),
    ],
)
def test_a_bad_address_gets_a_4xx_with_a_code(server, method, path, status, code):
    assert code_of(server.http.request(method, path)) == (status, code)


def test_a_picture_is_packed_and_may_be_kept_but_a_view_is_neither(server):
    host, _ = server.seat("illusion")
    view = host.request("GET")
    assert (view.headers["cache-control"], "etag" in view.headers) == ("no-store", False)
    address = f"/{view.json()['pictures']}{view.json()['game']['top']}.svg"
    headers = server.http.get(address).headers
    assert headers["content-encoding"] == "gzip"
    assert headers["cache-control"] == "private, max-age=86400, immutable"
    assert server.http.get(address, headers={"If-None-Match": headers["etag"]}).status_code == 304


def test_results_and_pdfs_come_as_named_files(server, monkeypatch):
    monkeypatch.setattr(printing, "make_pdf", lambda order: b"%PDF")
    host, _ = server.seat("svineheld")
    server.finish(host)
    asking = {"Authorization": f"Bearer {host.key}", "Accept-Language": "da-DK"}
    results = server.http.get(f"/api/tables/{host.code}/results.csv", headers=asking)
    assert "Placering;Navn;" in results.text
    assert results.headers["content-type"] == "text/csv; charset=utf-8"
    assert results.headers["content-disposition"] == 'attachment; filename="svineheld-1.csv"'
    pdf = server.http.post("/api/games/svineheld/print")
    assert pdf.headers["content-disposition"] == 'attachment; filename="svineheld.pdf"'
