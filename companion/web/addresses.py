"""Addresses that another phone can open, as text and as QR codes."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
import segno
from flask import request
from markupsafe import Markup

from companion.web import settings

# Adapters of containers, virtual machines and VPNs, which a phone on the home network cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "wg", "bridge", "virtual", "tailscale")


def network_addresses() -> list[str]:
    """This machine's own IPv4 addresses, the likeliest for a home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for ip in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not ip.is_loopback and not ip.is_link_local:
                found.append((virtual, not str(ip).startswith("192.168."), not ip.is_private, str(ip)))
    return [address for *_, address in sorted(found)]


def is_this_machine(host: str) -> bool:
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return ip.is_loopback or ip.is_unspecified


def for_phones(path: str) -> str:
    if public := settings.current().public_url:
        return public + path
    here = urlsplit(request.host_url)
    if is_this_machine(here.hostname or "") and (others := network_addresses()):
        return f"{here.scheme}://{others[0]}{f':{here.port}' if here.port else ''}{path}"
    return request.host_url.rstrip("/") + path


@lru_cache(maxsize=256)
def qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr", lineclass=None))
