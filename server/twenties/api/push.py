"""Subscribing to "your turn" notifications."""

from urllib.parse import urlsplit

from litestar import Router, delete, get, put

from twenties.api.identity import link_base, require_caller
from twenties.api.openapi import Shape
from twenties.api.replies import Reply, body_of, reply
from twenties.api.services import HttpRequest, services, worker
from twenties.api.throttle import COMMANDS
from twenties.live import push_service
from twenties.protocol.push import PushKey, Subscribed, Subscription
from twenties.store.push import Subscriber


@get("/push", shape=Shape(PushKey))
async def push_key(request: HttpRequest) -> Reply:
    """The key that a browser needs to subscribe to this server's notifications."""
    return reply(PushKey(worker(request).notifier.sender.public_key))


@put("/me/push", shape=Shape(Subscribed, Subscription, needs_token=True))
async def subscribe(request: HttpRequest) -> Reply:
    """Be told of your turn at any table while you are away. It replaces your earlier subscription."""
    caller = await require_caller(request)
    services(request).throttle.spend(COMMANDS, caller.guest.id)
    subscription = await body_of(request, Subscription)
    push_service.check(subscription)
    site = f"https://{urlsplit(link_base(request)).hostname}"
    await worker(request).notifier.subscribers.save(caller.guest.id, Subscriber(subscription, site))
    return reply(Subscribed(True))


@delete("/me/push", status_code=200, shape=Shape(Subscribed, needs_token=True))
async def unsubscribe(request: HttpRequest) -> Reply:
    """Stop the notifications."""
    caller = await require_caller(request)
    services(request).throttle.spend(COMMANDS, caller.guest.id)
    await worker(request).notifier.subscribers.forget(caller.guest.id)
    return reply(Subscribed(False))


router = Router("/", route_handlers=[push_key, subscribe, unsubscribe])
