"""Opening the server's port, with a plain sentence if that cannot be done."""

import errno
import socket

import click

_BACKLOG = 4_096


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                reason = (
                    f"Port {port} is already in use; stop what is using it, or choose another with --port."
                )
            case errno.EACCES:
                reason = f"This user may not listen on port {port}; choose one above 1023 with --port."
            case _:
                reason = f"Cannot listen on {host!r}; --host must be one of this machine's addresses."
        raise click.ClickException(reason) from None
