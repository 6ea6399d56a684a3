"""The port to listen on, and the addresses at which phones can reach it."""

import errno
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address, ip_network
from pathlib import Path

import ifaddr

USUAL_PORT = 8765
_NEXT_PORTS = 20
_BACKLOG = 2048

_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vmware|vbox|virtual|hyper-v|wsl|^u?tun|^tap|^wg|vpn"
    r"|tailscale|^zt|^lxc|^lxd|^cni|podman",
    re.IGNORECASE,
)
# The ranges that home routers hand out, the likeliest first.
_HOME_RANGES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def listen(host: str, port: int | None, memory: Path) -> socket.socket:
    """Listen on `port`, or else on the last one used, the usual one, or any that is free.

    Browsers keep their keys by address and port, so `memory` holds the port for next time.
    """
    if port is not None:
        return _bind(host, port)
    usual = range(USUAL_PORT, USUAL_PORT + _NEXT_PORTS)
    listener = _first_free(host, [*_remembered(memory), *usual])
    with suppress(OSError):
        memory.parent.mkdir(parents=True, exist_ok=True)
        memory.write_text(f"{listener.getsockname()[1]}\n", encoding="ascii")
    return listener


def addresses(host: str) -> list[str]:
    """Where other devices can reach a server that listens on `host`, the likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_local(host) else [host]
    adapters = ifaddr.get_adapters()
    return rank((a.nice_name, i.ip) for a in adapters for i in a.ips if isinstance(i.ip, str))


def rank(found: Iterable[tuple[str, str]]) -> list[str]:
    """Adapters' IPv4 addresses, with those of containers, machines and tunnels last."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, bool, int]:
        name, address = adapter[0], IPv4Address(adapter[1])
        home = (n for n, network in enumerate(_HOME_RANGES) if address in network)
        return address.is_link_local, bool(_VIRTUAL.search(name)), next(home, len(_HOME_RANGES))

    ranked = sorted(found, key=unlikeliness)
    return list(dict.fromkeys(address for _, address in ranked if not is_local(address)))


def is_local(host: str) -> bool:
    """Whether this name means "this computer" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def proxy_forms(typed: str) -> list[str]:
    """A proxy's address or network, also as a dual-stack socket shows it. A name has none."""
    if typed == "*":
        return [typed]
    try:
        network = ip_network(typed)
    except ValueError:
        return []
    mapped = f"::ffff:{network.network_address}/{96 + network.prefixlen}"
    return [typed, mapped] if network.version == 4 else [typed]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _remembered(memory: Path) -> list[int]:
    try:
        port = int(memory.read_text(encoding="ascii"))
    except (OSError, ValueError):
        return []
    return [port] if 0 < port < 65536 else []


def _first_free(host: str, ports: Iterable[int]) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            if host == "0.0.0.0":
                # On macOS and Windows, another program may hold the port on localhost alone.
                _bind("127.0.0.1", port).close()
            return _bind(host, port)
    return _bind(host, 0)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"Port {port} is in use. Leave out --port to take a free one.") from None
        raise OSError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
