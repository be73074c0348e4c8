"""Starting the table."""

import gc
import os
import socket
import sys
import webbrowser
from contextlib import closing
from os import PathLike
from pathlib import Path
from threading import Thread

import platformdirs
import uvicorn

from fracas.engine.errors import FracasError
from fracas.engine.fields import Number
from fracas.store.keys import THE_STORYTELLER
from fracas.web.app import create_app
from fracas.web.network import Reach, origin_of
from fracas.web.state import ServerState

# An answer in a large fight makes tens of thousands of objects, and frees nearly all of them itself.
YOUNG_OBJECTS = 100_000
# While a thread works for one table, the event loop waits this long for its turn after each read or write.
SWITCH_SECONDS = 0.0005
USUAL_PORT = 8213
LARGEST_MESSAGE = 4096


def serve(
    *,
    data: str | PathLike[str] | None = None,
    port: int | None = None,
    lan: bool = False,
    browser: bool = True,
    public_url: str | None = None,
) -> None:
    """Run the table until interrupted: on loopback alone, unless `lan` lets phones in. Port 0 is any free one.

    `public_url` is the https address at which a tunnel or a reverse proxy offers it.
    """
    reach = Reach(lan, "" if public_url is None else origin_of(public_url))
    folder = Path(data) if data else platformdirs.user_data_path("fracas", appauthor=False)
    wanted = USUAL_PORT if port is None else Number("port", high=65535).read(port, ("port",))
    with closing(ServerState(folder, reach)) as server, closing(_listen(lan, wanted)) as listener:
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/#key={server.keys.of(THE_STORYTELLER)}"
        phones = "Phones on this network can join." if lan else "To let phones join, run it with --lan."
        if reach.public:
            phones = (
                f"Players join at {reach.public}, which must lead to port {listener.getsockname()[1]} here."
            )
        print(f"The Storyteller's table: {link}\nKeep that link to yourself. {phones}", flush=True)
        print(f"Everything is saved in {folder}. Ctrl-C closes the table.", flush=True)
        if browser and _has_a_screen():
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        config = uvicorn.Config(
            create_app(server),
            log_level="warning",
            lifespan="off",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        # Or else play pauses now and then, while the collector goes over every imported module.
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)
        sys.setswitchinterval(SWITCH_SECONDS)
        uvicorn.Server(config).run([listener])


def _listen(lan: bool, port: int) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=512)
    except OSError as error:
        raise FracasError(
            f"port {port} cannot be used ({os.strerror(error.errno or 0)}). Give another with --port."
        ) from None
    # Accepted sockets inherit this. Without it, small messages wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _has_a_screen() -> bool:
    """With none, Python would start a text browser in this very terminal."""
    return sys.platform in ("win32", "darwin") or bool(
        {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    )
