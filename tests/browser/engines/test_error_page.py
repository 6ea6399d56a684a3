from playwright.sync_api import expect


def test_an_error_page_logs_its_error(server, devices):
    phone = devices()
    phone.page.route("**/api/games", lambda route: route.fulfill(json={"games": 7}))
    phone.open(server.url)
    expect(phone.page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    assert any("TypeError" in fault for fault in phone.faults)
    phone.expect_errors("TypeError")
