"""Which of the machine's addresses the QR code offers, and which of its names are let in."""

from unittest.mock import MagicMock

import ifaddr
import pytest

from krallen.web import addresses


@pytest.fixture
def machine(monkeypatch):
    """Returns the ranked addresses of a machine with these adapters. Its sockets are mocks."""

    def ranked(adapters, default):
        cards = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        sockets = MagicMock()
        probe = sockets.socket.return_value.__enter__.return_value
        probe.getsockname.return_value = (default, 50000)
        probe.connect.side_effect = None if default else OSError("Network is unreachable")
        monkeypatch.setattr(addresses, "socket", sockets)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
        found = [one.ip for one in addresses.local_addresses()]
        assert {call[0] for call in probe.method_calls} <= {"connect", "getsockname"}
        return found

    return ranked


def test_the_default_route_comes_first(machine):
    assert machine({"eth0": "192.168.1.5", "wlan0": "10.0.0.7"}, "10.0.0.7") == ["10.0.0.7", "192.168.1.5"]


def test_without_a_default_route_a_home_network_comes_first(machine):
    assert machine({"eth0": "10.0.0.7", "wlan0": "192.168.1.5"}, None) == ["192.168.1.5", "10.0.0.7"]


@pytest.mark.parametrize(
    "name", ["Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "docker0", "utun3", "wg0", "WireGuard Tunnel"]
)
def test_a_virtual_adapter_comes_last_even_with_the_default_route(machine, name):
    adapters = {name: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "172.20.10.2"}
    assert machine(adapters, "192.168.56.1") == ["172.20.10.2", "192.168.56.1"]


def test_addresses_that_no_phone_can_reach_are_left_out(machine):
    adapters = {"lo": "127.0.0.1", "en0": "192.0.0.2", "en1": "169.254.3.4", "en2": "10.0.0.7"}
    assert machine(adapters, "192.0.0.2") == ["10.0.0.7"]


@pytest.mark.parametrize("hostname", ["Laptop", "Laptop.local", "laptop.fritz.box"])
def test_only_this_machines_home_names_are_its_own(monkeypatch, hostname):
    monkeypatch.setattr(addresses.socket, "gethostname", lambda: hostname)
    names = addresses.own_names()
    assert {"localhost", "laptop", "laptop.local", "laptop.fritz.box", "laptop.home.arpa"} <= names
    assert not {"other.fritz.box", "laptop.example.com", "laptop.fritz.box.example.com"} & names
