"""Getting a file from the GM's computer."""

from collections.abc import Awaitable, Callable
from typing import Any

from nicegui import ui
from nicegui.events import UploadEventArguments

from krallen.files.pictures import MAX_BYTES
from krallen.web.shell import Page
from krallen.words import Text

PICTURES = ".png,.jpg,.jpeg,.webp,.gif,.heic,.heif,.avif"
"""The last three are let through so that the GM is told how to convert them."""

_REJECTED = Text(
    "That file is larger than 100 MB, or not of the right kind.",
    "Diese Datei ist größer als 100 MB oder nicht von der richtigen Art.",
)
_FAILED = Text("The file did not arrive. Please try again.", "Die Datei ist nicht angekommen. Versuch es noch einmal.")


class HiddenUpload(ui.upload):
    """An upload that is never seen, and that other elements open."""

    def __init__(self, page: Page, **options: Any) -> None:
        super().__init__(auto_upload=True, **options)
        self._page = page
        self.style("display: none")
        self.on("failed", self._report_failure, args=[])
        # So that the same file can be chosen twice. A reset by the server could overtake its answer, and abort that.
        self.on("finish", js_handler=f"() => getElement({self.id}).$refs.qRef.reset()")

    def opens_on(self, element: ui.element) -> None:
        """Makes a click open the file dialog.

        A browser only lets a click itself open its file dialog, so this does not go through the server.
        """
        element.on("click", js_handler=f"() => getElement({self.id}).$refs.qRef.pickFiles()")

    def _report_failure(self) -> None:
        ui.notify(self._page.say(_FAILED), type="warning")


class FileChooser(HiddenUpload):
    """Reads files into memory. `on_file` gets each file's name and content."""

    def __init__(
        self,
        page: Page,
        on_file: Callable[[str, bytes], Awaitable[object]],
        *,
        accept: str = "*/*",
        several: bool = False,
    ) -> None:
        async def receive(event: UploadEventArguments) -> None:
            await on_file(event.file.name, await event.file.read())

        super().__init__(page, multiple=several, max_file_size=MAX_BYTES, on_upload=receive)
        self.props["accept"] = accept
        self.on_rejected(lambda: ui.notify(page.say(_REJECTED), type="warning"))

    def takes_drops_on(self, element: ui.element) -> None:
        """Files that are dropped on the element come here, and the page around it does not hear of them."""
        claimed = "e.dataTransfer.types.includes('Files') && (e.preventDefault(), e.stopPropagation(), true)"
        add = f"getElement({self.id}).$refs.qRef.addFiles(e.dataTransfer.files)"
        element.on("dragover", js_handler=f"(e) => {claimed}").on("drop", js_handler=f"(e) => {claimed} && {add}")
