"""Whether this server can do its job."""

from litestar import get

from twenties.api.openapi import Shape
from twenties.api.replies import Reply, reply
from twenties.api.services import HttpRequest, worker
from twenties.protocol.resources import Health


@get("/healthz", shape=Shape(Health))
async def health(request: HttpRequest) -> Reply:
    """A 503 while the store cannot be reached or written."""
    await worker(request).store.database.check()
    return reply(Health("ok"))
