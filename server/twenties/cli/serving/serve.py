"""Running the server: one worker in this process, or several beside it."""

import asyncio
import logging
import secrets
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import nullcontext
from typing import Any

import click
from msgspec.structs import replace

from twenties.api.addresses import best_url
from twenties.api.app import create_app
from twenties.api.config import Config
from twenties.api.metrics import measure
from twenties.api.services import Services
from twenties.api.throttle import Throttle
from twenties.api.transport.server import Server
from twenties.cli.contact import ADDRESS_NOTE, leave_contact
from twenties.cli.serving.banner import show_banner
from twenties.cli.serving.host.opening import open_in_browser, open_running_server
from twenties.cli.serving.host.page import HostPage
from twenties.cli.serving.laptop import follow_address, stay_awake_during_play
from twenties.cli.serving.listening import allow_many_files, listen
from twenties.cli.serving.logs import start_logging
from twenties.cli.serving.share.switch import ShareSwitch
from twenties.cli.serving.supervisor import supervise
from twenties.cli.terminal import echo_harmless
from twenties.runtime.garbage import Collector
from twenties.services.keeping.repair import repair_folder
from twenties.services.worker import Worker, run_worker
from twenties.store.errors import StoreError, Unavailable, Untrusted
from twenties.store.redis.allowances import Allowances
from twenties.store.redis.audit import redis_warnings, refuse_old_redis, refuse_unsafe_redis
from twenties.store.redis.connecting import cannot_use
from twenties.store.redis.database import RedisDatabase
from twenties.store.sqlite.database import SqliteDatabase
from twenties.store.sqlite.folder import Folder
from twenties.store.store import Store, open_store

logger = logging.getLogger(__name__)

_FOUND_DAMAGE = (
    "Something that is stored is damaged. Play can go on; stop when you can, and run `twenties repair`."
)


def serve(config: Config, *, share: bool, opens: bool) -> None:
    if config.workers > 1 and not config.redis:
        raise click.ClickException(
            "--workers needs --redis, because the embedded store lives in one process."
        )
    if opens and config.workers > 1:
        raise click.ClickException("The host's page is for one process, so leave out --open or --workers.")
    if opens and not config.redis and open_running_server(config):
        return
    start_logging()
    allow_many_files()
    listener = listen(config.host, config.port)
    config = replace(config, port=listener.getsockname()[1])
    switch = ShareSwitch(config)
    config = switch.config if share or opens else config
    try:
        if share:
            switch.start()
        if config.workers == 1:
            _run(_serve_alone(config, listener, HostPage(config, switch) if opens else None))
        else:
            _run(_check_store(config))
            supervise(config.workers, _work, config, listener)
    finally:
        switch.stop()


def _work(config: Config, listener: socket.socket) -> None:
    _run(_serve(config, listener))


async def _serve_alone(config: Config, listener: socket.socket, host: HostPage | None) -> None:
    """It stops serving for a repair or a restore. The port stays open, so phones only wait."""
    news: list[str] = []
    has_begun = False

    async def announce(store: Store) -> None:
        nonlocal has_begun
        await _announce(config, store, news)
        if host and not has_begun:
            host.restoring.discard()
            open_in_browser(host.link)
        has_begun = True

    while True:
        try:
            server = await _serve(config, listener, announce, host)
        except Untrusted as error:
            if news:  # it has just been repaired
                raise
            news = await _repair(config, error)
            continue
        if not (host and host.restoring.is_due):
            return
        await host.restoring.carry_out()
        if server.was_signalled:
            return
        news = []


async def _repair(config: Config, error: Untrusted) -> list[str]:
    """With a good copy to fall back on, a store that cannot be trusted need not wait for the host."""
    if not Folder(config.data_dir).good_copies():
        raise error
    logger.error("%s That is being done now.", error)
    report = await repair_folder(config.data_dir)
    for line in report:
        logger.warning("%s", line)
    return ["The store was damaged, and has been repaired.", *report]


async def _check_store(config: Config) -> None:
    async with open_store(config.redis, config.data_dir) as store:
        await _begin(config, store)
        await _announce(config, store)


async def _begin(config: Config, store: Store) -> None:
    database = store.database
    try:
        if isinstance(database, RedisDatabase):
            await refuse_old_redis(database.link)
            if not config.allow_unsafe_redis and await store.is_new():
                await refuse_unsafe_redis(database.link)
        await store.begin()
    except Unavailable as error:
        raise StoreError(cannot_use(config.redis, error) if config.redis else str(error)) from None


async def _announce(config: Config, store: Store, news: Sequence[str] = ()) -> None:
    show_banner(config)
    for line in news:
        echo_harmless(line)
    if not news and not config.redis and Folder(config.data_dir).set_aside():
        click.echo("An earlier store is set aside. `twenties doctor` says more.")
    store.damage.on_first = lambda: click.secho(_FOUND_DAMAGE, fg="red", bold=True)
    for warning in (
        await redis_warnings(store.database.link) if isinstance(store.database, RedisDatabase) else []
    ):
        logger.warning("%s", warning)


async def _serve(
    config: Config,
    listener: socket.socket,
    announce: Callable[[Store], Awaitable[None]] | None = None,
    host: HostPage | None = None,
) -> Server:
    """Only a worker that is alone is given `announce`. Raises `Untrusted` if its store stops it."""
    secret = secrets.token_urlsafe(32)
    async with open_store(config.redis, config.data_dir) as store:
        await _begin(config, store)
        async with run_worker(store, config.timeouts) as worker:
            database = store.database
            shared = Allowances(database.link, store.id) if isinstance(database, RedisDatabase) else None
            app = create_app(
                Services(config, worker, Throttle(enabled=config.rate_limits, shared=shared), secret, host)
            )
            server = Server(
                host.noting_visitors(app) if host else app, config.trusted_proxies, worker.hub.drain
            )
            _stop_on_signals(server)
            if host:
                host.pause_server = server.stop_soon
            _start_chores(config, worker, alone=bool(announce))
            with nullcontext() if config.redis else leave_contact(config, secret):
                if announce:
                    await announce(store)
                worker.tasks.spawn(_look_after_store(store, worker, server))
                await server.serve([listener.dup()])  # uvicorn closes it
        if isinstance(database, SqliteDatabase) and database.connections.distrusted.done():
            raise Untrusted(database.connections.distrusted.result())
    return server


def _stop_on_signals(server: Server) -> None:
    """uvicorn raises the signal again once it has stopped, which would skip closing the store."""
    if sys.platform == "win32":
        window_closed = signal.SIGBREAK
    else:
        window_closed = signal.SIGHUP
    is_detached = signal.getsignal(window_closed) == signal.SIG_IGN  # as by nohup
    for stop in (signal.SIGINT, signal.SIGTERM, *([] if is_detached else [window_closed])):
        signal.signal(stop, server.handle_exit)


def _start_chores(config: Config, worker: Worker, *, alone: bool) -> None:
    tasks, database = worker.tasks, worker.store.database
    tasks.repeat(lambda: database.leave_note(ADDRESS_NOTE, best_url(config), seconds=60), seconds=10)
    measure(worker)
    if alone:
        tasks.spawn(stay_awake_during_play(worker.replicas))
    if alone and not config.public_url:
        tasks.spawn(follow_address(config))
    collector = Collector(lambda: worker.hub.open_sockets, worker.replicas.held)
    tasks.repeat(collector.collect_new, seconds=0.1)
    tasks.repeat(collector.collect_all_if_grown, seconds=2)


async def _look_after_store(store: Store, worker: Worker, server: Server) -> None:
    database = store.database
    if isinstance(database, RedisDatabase):
        worker.tasks.repeat(database.check, seconds=1)  # for the log, and to follow a failover
        worker.tasks.repeat(database.daily_upkeep, seconds=60)
    elif isinstance(database, SqliteDatabase):
        worker.tasks.repeat(lambda: database.upkeep.run(store.damage), seconds=60)
        await asyncio.shield(database.connections.distrusted)
        server.stop_soon()


def _run(main: Coroutine[Any, Any, object]) -> None:
    try:
        with asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(main)
    except StoreError as error:
        raise click.ClickException(str(error)) from None


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        return asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop
