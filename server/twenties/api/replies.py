"""JSON in and out, and the one shape that every failure takes."""

import logging
from typing import Any, TypeVar

from litestar import MediaType, Response
from litestar.exceptions import ClientException, HTTPException, InternalServerException

from twenties.api.metrics import REFUSALS
from twenties.api.services import HttpRequest
from twenties.protocol import limits
from twenties.protocol.codec import encode, read_body
from twenties.protocol.errors import ErrorCode, Refusal, refusal
from twenties.store.errors import Damaged, Unavailable

logger = logging.getLogger(__name__)
T = TypeVar("T")
Reply = Response[bytes]


async def body_of(request: HttpRequest, shape: type[T]) -> T:
    return read_body(await raw_body(request), shape)


async def raw_body(request: HttpRequest) -> bytes:
    try:
        return await request.body()
    except InternalServerException:  # how Litestar reports a client that left while sending
        raise refusal(ErrorCode.MALFORMED, reason="it was cut short") from None


def reply(value: object, status: int = 200, **options: Any) -> Reply:
    """Answers with a struct, or with JSON that is already encoded."""
    content = value if isinstance(value, bytes) else encode(value)
    return Response(content, status_code=status, media_type=MediaType.JSON, **options)


def refuse(error: Exception, command_id: str | None = None) -> Reply:
    refused = as_refusal(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if refused.code in (ErrorCode.RATE_LIMITED, ErrorCode.UNAVAILABLE):
        headers["Retry-After"] = str(refused.values.get("seconds", 1))
    return reply(refused.to_error(command_id), refused.status, headers=headers)


def as_refusal(error: Exception) -> Refusal:
    """What to tell the client of any failure."""
    refused = _translate(error)
    REFUSALS.labels(refused.code).inc()
    return refused


def _translate(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return refusal(ErrorCode.UNAVAILABLE)
        case Damaged():
            logger.error("%s", error)
            return refusal(ErrorCode.DAMAGED)
        case HTTPException(status_code=404):
            return refusal(ErrorCode.NOT_FOUND)
        case HTTPException(status_code=405):
            return refusal(ErrorCode.WRONG_METHOD)
        case HTTPException(status_code=413):
            return refusal(ErrorCode.TOO_LARGE, limit=limits.BODY_BYTES)
        case ClientException():
            problems = error.extra if isinstance(error.extra, list) else []
            reason = "; ".join(f"{str(it.get('key')).rstrip('_')}: {it.get('message')}" for it in problems)
            return refusal(ErrorCode.MALFORMED, reason=reason or "it is not well formed")
    logger.error("A request failed.", exc_info=error)
    return refusal(ErrorCode.INTERNAL)
