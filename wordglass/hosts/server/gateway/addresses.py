"""Who a visitor is: the address that connected, or the one that a trusted proxy passes on."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network


def visitor_at(connected: str, forwarded_for: Sequence[str], proxies: Sequence[Network]) -> Address:
    """Return the nearest address that is not a trusted proxy. Those before it may be forged."""
    address, hops = _parsed(connected), ",".join(forwarded_for).split(",")
    while hops and any(address in proxy for proxy in proxies):
        try:
            address = _parsed(_without_port(hops.pop().strip()))
        except ValueError:
            break
    return address


def subscriber_of(address: Address) -> str:
    """Return the name under which an address is queued. An IPv6 subscriber has a whole /64."""
    return str(address if address.version == 4 else IPv6Network((address, 64), strict=False))


def _without_port(hop: str) -> str:
    """Some proxies, such as Azure's, write `1.2.3.4:5678` or `[::1]:5678`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    host, _, _ = hop.rpartition(":")
    return host if "." in host or hop.count(":") == 1 else hop


def _parsed(text: str) -> Address:
    address = ip_address(text.partition("%")[0])  # A zone may be any text at all.
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
