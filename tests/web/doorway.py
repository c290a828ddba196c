"""`krallen`, with a few bare pages on which access.py can be watched at work."""

from nicegui import ui

from krallen.cli import main
from krallen.games.kuk.actions.tactics import Defend
from krallen.views import GM
from krallen.web import server
from krallen.web.access import admit
from krallen.web.shell import open_page


def register(host):
    @ui.page("/as/{role}")
    def as_role(role: str):
        if (session := admit(host, role)) is None:
            return
        open_page()
        label = ui.label()

        def refresh():
            ips = sorted(one.ip for one in host.connected() if one.viewer != GM) if session.viewer == GM else ""
            label.text = f"{session.viewer.kind} at {session.game.revision} {ips} {host.network.open_on}"

        refresh()
        session.follow(refresh)
        ui.button("Defend", on_click=lambda: session.do(Defend(who="mira")))
        ui.button(
            "Revoke", on_click=lambda: host.table.seats.revoke(session.viewer, host.table.seats.viewer_of("mira"))
        )
        ui.button("Next", on_click=lambda: host.start(host.table.fight(GM).scene, keep_seats=True))
        ui.button("Invite", on_click=lambda: host.open_to_network("127.0.0.2"))
        ui.button("Shut", on_click=host.close_to_network)
        for tile in session.map_tiles():
            ui.element("img").props.update(src=tile.url, alt=f"tile at {tile.x}")
        ui.upload(auto_upload=True, on_upload=lambda event: ui.label(f"got {event.file.name}"))


if __name__ == "__main__":
    run = server.run
    server.run = lambda host, ready: (register(host), run(host, ready))
    main()
