"""Where a request came from, when proxies stand in between."""

from collections.abc import Mapping, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from django.core.exceptions import ImproperlyConfigured

Network = IPv4Network | IPv6Network

# One subscriber is given a whole /64, and can move about inside it at will.
_IPV6_SUBSCRIBER_BITS = 64


def trusted_proxies(environ: Mapping[str, str]) -> list[Network]:
    entries = environ.get("RISKPORTAL_PROXIES", "").replace(",", " ").split()
    try:
        return [ip_network(entry) for entry in entries]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"RISKPORTAL_PROXIES must list addresses or networks, such as 127.0.0.1: {error}."
        ) from error


def _without_port(hop: str) -> IPv4Address | IPv6Address:
    """Azure's gateway sends 192.0.2.1:51234, and others [2001:db8::1]:51234."""
    try:
        return ip_address(hop.strip("[]"))
    except ValueError:
        return ip_address(hop.rpartition(":")[0].strip("[]"))


def client_address(peer: str, forwarded_for: str, proxies: Sequence[Network]) -> str:
    """Each proxy appends its own peer, so the header is believed from its end, proxy by proxy."""
    client = ip_address(peer)
    for hop in reversed(forwarded_for.split(",")):
        if not any(client in network for network in proxies):
            break
        try:
            client = _without_port(hop.strip())
        except ValueError:
            break
    if client.version == 4:
        return str(client)
    return str(
        client.ipv4_mapped or IPv6Network((int(client), _IPV6_SUBSCRIBER_BITS), strict=False)
    )
