"""`fracas serve`."""

import signal
from contextlib import suppress

import fracas
from fracas.cli.flags import Parser, blaming_flags


def run_serve(parser: Parser) -> None:
    parser.add_argument(
        "--data", metavar="DIR", help="where to keep the database (default: your data folder)"
    )
    parser.add_argument("--port", metavar="N", help="default: 8213")
    parser.add_argument("--lan", action="store_true", help="let phones on this network join")
    parser.add_argument(
        "--public-url", metavar="URL", help="the https address of your tunnel or reverse proxy"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    given, _ = parser.read()
    # So that being told to stop closes the database and the workers as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with blaming_flags(), suppress(KeyboardInterrupt):
        fracas.serve(
            data=given.data,
            port=given.port,
            lan=given.lan,
            browser=not given.no_browser,
            public_url=given.public_url,
        )
