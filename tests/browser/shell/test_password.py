from playwright.sync_api import expect


def test_the_page_asks_for_the_password_once_and_never_a_guest(servers, devices):
    server = servers(config={"password": "blå gris"})
    host = devices().open(server.url)
    host.expect_errors("401")
    page, field = host.page, host.page.get_by_label("Password", exact=True).last
    box = page.get_by_role("button", name="Play Svineheld")

    box.click()
    host.button("Close").click()
    expect(page.locator("dialog, .toast, .busy")).to_have_count(0)

    box.click()
    field.fill("ko")
    field.press("Enter")
    expect(host.top.get_by_text("That password is wrong.")).to_be_visible()
    assert host.axe() == []
    field.fill("blå gris")
    field.press("Enter")
    page.locator("table-lobby").wait_for()
    guest = devices().open(page.url)
    guest.page.locator("table-lobby").wait_for()

    host.open(server.url)
    box.click()
    page.locator("table-lobby").wait_for()
