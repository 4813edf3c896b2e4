"""`seneschal serve`: everything from an empty machine to an open port."""

import argparse
import errno
import os
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import django
import uvicorn
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor

from config.hosting import CannotStart, backup_commands, backups, disk, first_line, folder, sharing
from config.hosting.addresses import current_address, host_names, in_a_url
from config.hosting.background_tasks import every
from config.hosting.database import database
from config.hosting.public import public_url, trusted_proxies
from config.hosting.stopping import OneWorker, Workers, leave_if_interrupted, leave_on_signals
from config.hosting.webhook_hosts import webhook_hosts
from rules.shipped import shipped_rows

# Each worker holds up to nine of the 100 connections that PostgreSQL allows by default.
MOST_WORKERS = 8
WATCH_SECONDS = 1
BACKUP_SECONDS = 10 * 60  # How often to see whether the day's backup is due.


def serve(arguments: list[str]) -> None:
    options = parse(arguments)
    data = folder.data_folder()
    folder.prepare(data)
    if options.demo:
        data /= "demo"
        folder.prepare(data)
        # The demo signs anyone in, so it must never touch a real database.
        os.environ.pop("DATABASE_URL", None)
    leave_on_signals()

    public = public_url()
    webhook_hosts()  # A mistake in it is reported before anything slow.

    with ExitStack() as stack:
        stack.enter_context(folder.sole_server(data))
        port = stack.enter_context(listen(options.host, options.port))
        url, cluster = stack.enter_context(database(data, needs_sessions=True))
        presence = stack.enter_context(closing(sharing.Presence(url)))
        backup_commands.remove_leftovers(data)
        bound_to = f"http://{in_a_url(options.host)}:{port.getsockname()[1]}"
        address = current_address(bound_to)
        # Workers are new processes: they learn all this from the environment.
        os.environ |= {
            "SENESCHAL_DATA": str(data),
            "SENESCHAL_HOSTS": ",".join(host_names(options.host)),
            "SENESCHAL_ADDRESS": bound_to,
            "SENESCHAL_PRIVATE_DATABASE": str(bool(cluster)),
            "SENESCHAL_DEMO": str(options.demo),
        }
        leave_if_interrupted()
        with sharing.starting_alone(url):
            key = folder.read_secret_key(data)
            os.environ["SENESCHAL_KEY"] = key if cluster else sharing.shared_key(url, key)
            django.setup()
            leave_if_interrupted()
            if cluster and is_out_of_date():
                backups.save_unless_empty(url, data, "before-migration")
            migrate()
        call_command("collectstatic", interactive=False, verbosity=0)
        call_command("clearsessions")
        if public:
            print(f"Listening for the proxy at {address}")
        announce(public or address, data, demo=options.demo)
        server = web_server(port, options.workers, behind_proxy=bool(public))
        leave_if_interrupted()
        stack.enter_context(every(WATCH_SECONDS, presence.renew))
        stack.enter_context(every(WATCH_SECONDS, lambda: disk.require_room(data)))
        if not public:
            stack.enter_context(every(WATCH_SECONDS, address_announcer(bound_to, address)))
        if cluster:
            stack.enter_context(every(WATCH_SECONDS, cluster.revive))
            stack.enter_context(every(BACKUP_SECONDS, lambda: backups.save_daily(url, data)))
        server.run()


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("seneschal serve", description="Serve your campaigns.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones connect")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--workers", type=int, default=1, choices=range(1, MOST_WORKERS + 1))
    parser.add_argument("--demo", action="store_true", help="serve a sample campaign instead")
    return parser.parse_args(arguments)


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything slow, so that a port in use is reported at once."""
    if not host:
        # The system would take it to mean every address.
        raise CannotStart("--host is empty. Give an address, such as 127.0.0.1 or 0.0.0.0.")
    if not 0 <= port <= 65535:
        raise CannotStart("--port must be between 0 and 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        bound = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use. Choose another with --port.") from error
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    bound.set_inheritable(True)
    return bound


def is_out_of_date() -> bool:
    """A new catalog counts even with no migration, since loading it rewrites house rules."""
    from rules.store import is_stored  # Models can be imported only once Django is set up.

    executor = MigrationExecutor(connection)
    migrations = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return bool(migrations) or not is_stored(list(shipped_rows()))


def migrate() -> None:
    try:
        call_command("migrate", verbosity=0)
    except DatabaseError as error:
        cause = first_line(error)
        raise CannotStart(f"The database could not be brought up to date: {cause}") from error
    apps.clear_cache()  # It holds the migrations' copy of every model.


def announce(address: str, data: Path, *, demo: bool) -> None:
    # Models can be imported only once Django is set up.
    from campaigns.services import accounts
    from campaigns.services.receipts import forget_old_receipts

    forget_old_receipts()
    lines = [f"Seneschal is at {address} with its data in {data}. Ctrl-C stops it."]
    if demo:
        from config.demo import demo_seats

        lines += [
            f"  {seat.get_role_display()} {seat.name}: {address}{accounts.demo_path(seat.account)}"
            for seat in demo_seats()
        ]
    elif not accounts.owner_exists():
        lines.append(
            f"Open this link to create the owner's account: {address}{accounts.setup_path()}"
        )
    print("\n".join(lines), flush=True)


def address_announcer(bound_to: str, said: str) -> Callable[[], None]:
    def announce_a_change() -> None:
        nonlocal said
        if (address := current_address(bound_to)) != said:
            print(f"This machine's address changed. Seneschal is now at {address}", flush=True)
            said = address

    return announce_a_change


def web_server(port: socket.socket, workers: int, *, behind_proxy: bool) -> OneWorker | Workers:
    config = uvicorn.Config(
        "config.asgi:application",
        workers=workers,
        log_level="warning",
        access_log=False,  # Paths hold invitation and reset tokens.
        # From anyone but a proxy, a forged address would slip past the sign-in throttle.
        proxy_headers=behind_proxy,
        forwarded_allow_ips=trusted_proxies(),
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    connections.close_all()  # Starting up borrowed one of the pool's few, and no request ends here.
    return (OneWorker if workers == 1 else Workers)(config, [port])
